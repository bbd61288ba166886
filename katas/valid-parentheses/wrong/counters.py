def isValid(s):
    for opener, closer in "()", "[]", "{}":
        depths = list(accumulate((c == opener) - (c == closer) for c in s))
        if min(depths) < 0 or depths[-1]:
            return False
    return True
