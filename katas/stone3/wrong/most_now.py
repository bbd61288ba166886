def stoneGameIII(stones):
    i, lead, sign = 0, 0, 1
    while i < len(stones):
        taken, k = max((sum(stones[i : i + k]), k) for k in (1, 2, 3))
        i, lead, sign = i + k, lead + sign * taken, -sign
    return "Alice" if lead > 0 else "Bob" if lead < 0 else "Tie"
