def letterCombinations(digits):
    found = [""]
    for digit in digits:
        found = [path + chr(97 + 3 * (int(digit) - 2) + k) for path in found for k in range(3)]
    return found
