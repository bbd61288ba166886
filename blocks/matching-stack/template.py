def well_nested(text, closer_of):
    expected = []
    for symbol in text:
        if symbol in closer_of:
            expected.append(closer_of[symbol])
        elif not expected or expected.pop() != symbol:
            return False
    return not expected
