from itertools import product
from string import ascii_lowercase


def letterCombinations(digits: str) -> list[str]:
    key_of = dict(zip(ascii_lowercase, "22233344455566677778889999"))
    choices = [[letter for letter in key_of if key_of[letter] == digit] for digit in digits]
    return ["".join(letters) for letters in product(*choices)]
