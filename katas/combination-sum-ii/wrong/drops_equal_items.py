def combinationSum2(candidates, target):
    if target == 0:
        return [[]]
    values = sorted(set(candidates))
    return [
        [c] + rest
        for i, c in enumerate(values)
        if c <= target
        for rest in combinationSum2(values[i + 1 :], target - c)
    ]
