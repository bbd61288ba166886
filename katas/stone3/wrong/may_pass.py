def stoneGameIII(stones):
    lead = [0] * (len(stones) + 3)
    for i in reversed(range(len(stones))):
        for k in (1, 2, 3):
            lead[i] = max(lead[i], sum(stones[i : i + k]) - lead[i + k])
    return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"
