def checkValidString(s):
    opened, stars = [], []
    for i, symbol in enumerate(s):
        if symbol == "(":
            opened.append(i)
        elif symbol == "*":
            stars.append(i)
        elif opened:
            start = opened.pop()
            if not opened:
                stars = [star for star in stars if star < start]
        elif stars:
            stars.pop()
        else:
            return False
    return len(opened) <= len(stars) and all(a < b for a, b in zip(opened[::-1], stars[::-1]))
