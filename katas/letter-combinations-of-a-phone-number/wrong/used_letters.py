def letterCombinations(digits):
    keys = dict(zip("23456789", "abc def ghi jkl mno pqrs tuv wxyz".split()))
    found = [""]
    for digit in digits:
        found = [path + letter for path in found for letter in keys[digit] if letter not in path]
    return found
