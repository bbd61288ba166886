def canWin(row):
    return any(row[i : i + 2] == "++" and not canWin(row[:i] + "--" + row[i + 2 :]) for i in range(len(row)))
