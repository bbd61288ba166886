def mergeTriplets(triplets, target):
    return [max(column) for column in zip(*(t for t in triplets if t <= target))] == target
