def letterCombinations(digits):
    keys = dict(zip("23456789", "abc def ghi jkl mno pqrs tuv wxyz".split()))
    if not digits:
        return [""]
    return [rest + letter for rest in letterCombinations(digits[1:]) for letter in keys[digits[0]]]
