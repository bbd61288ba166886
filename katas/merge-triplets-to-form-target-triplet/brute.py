from itertools import combinations


def mergeTriplets(triplets: list[list[int]], target: list[int]) -> bool:
    choices = (chosen for count in range(len(triplets)) for chosen in combinations(triplets, count + 1))
    return any([max(column) for column in zip(*chosen)] == target for chosen in choices)
