def canWin(currentState):
    return sum(len(run) not in (0, 1, 5, 9, 15) for run in currentState.split("-")) % 2 == 1
