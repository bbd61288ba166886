from itertools import combinations


def combinationSum2(candidates: list[int], target: int) -> list[list[int]]:
    picks = (pick for count in range(len(candidates) + 1) for pick in combinations(sorted(candidates), count))
    return [list(pick) for pick in {pick for pick in picks if sum(pick) == target}]
