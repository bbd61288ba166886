from itertools import combinations, pairwise


def partition(s: str) -> list[list[str]]:
    every_cut = (cuts for count in range(len(s)) for cuts in combinations(range(1, len(s)), count))
    ways = ([s[i:j] for i, j in pairwise((0, *cuts, len(s)))] for cuts in every_cut)
    return [way for way in ways if all(piece == piece[::-1] for piece in way)]
