def reverse(x):
    result = int(str(abs(x))[::-1])
    return 0 if result.bit_length() > 32 else -result if x < 0 else result
