def well_nested(text: str, closer_of: dict[str, str]) -> bool:
    # What opened last must close first, so its closer is on top.
    expected = []
    for symbol in text:
        if symbol in closer_of:
            expected.append(closer_of[symbol])
        elif not expected or expected.pop() != symbol:
            return False
    return not expected
