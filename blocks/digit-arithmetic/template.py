def add(first, second):
    # The least significant digit comes first.
    digits, carry = [], 0
    for a, b in zip_longest(first, second, fillvalue=0):
        carry, digit = divmod(a + b + carry, 10)
        digits.append(digit)
    return digits + [carry] if carry else digits
