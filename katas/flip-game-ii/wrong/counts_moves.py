def canWin(currentState):
    return currentState.count("++") % 2 == 1
