def firstPlayerWins(moves: list[int], n: int) -> bool:
    losing: set[int] = set()
    for heap in range(n + 1):
        if losing.isdisjoint(heap - take for take in moves):
            losing.add(heap)
    return n not in losing
