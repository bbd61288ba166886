def plusOne(digits: list[int]) -> list[int]:
    return [int(digit) for digit in str(int("".join(map(str, digits))) + 1)]
