def canWin(currentState):
    row = list(currentState)

    def wins():
        for i in range(len(row) - 1):
            if row[i] == row[i + 1] == "+":
                row[i] = row[i + 1] = "-"
                if not wins():
                    return True
                row[i] = row[i + 1] = "+"
        return False

    return wins()
