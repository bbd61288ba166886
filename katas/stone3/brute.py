def best_share(row: list[int]) -> int:
    return sum(row) - min(best_share(row[count:]) for count in (1, 2, 3)) if row else 0


def stoneGameIII(stoneValue: list[int]) -> str:
    alice = best_share(stoneValue)
    bob = sum(stoneValue) - alice
    return "Alice" if alice > bob else "Bob" if bob > alice else "Tie"
