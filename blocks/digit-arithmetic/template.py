from itertools import zip_longest


# The least significant digit comes first.
def add(first: list[int], second: list[int]) -> list[int]:
    digits, carry = [], 0
    for a, b in zip_longest(first, second, fillvalue=0):
        carry, digit = divmod(a + b + carry, 10)
        digits.append(digit)
    # A last carry needs a place of its own.
    return digits + [carry] if carry else digits
