def mergeTriplets(triplets, target):
    met = set()
    for triplet in triplets:
        if all(a <= b for a, b in zip(triplet, target)):
            met |= {a for a, b in zip(triplet, target) if a == b}
    return len(met) == 3
