def odd_one_out(items, expected=()):
    unpaired = 0
    for value in (*items, *expected):
        unpaired ^= value
    return unpaired
