def mergeTriplets(triplets, target):
    return all(wanted in column for wanted, column in zip(target, zip(*triplets)))
