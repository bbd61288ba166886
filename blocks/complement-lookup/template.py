def count_pairs(numbers, target):
    earlier = Counter()
    pairs = 0
    for number in numbers:
        pairs += earlier[target - number]
        earlier[number] += 1
    return pairs
