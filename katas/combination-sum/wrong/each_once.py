def combinationSum(candidates, target):
    if target == 0:
        return [[]]
    return [
        [c] + rest
        for i, c in enumerate(candidates)
        if c <= target
        for rest in combinationSum(candidates[i + 1 :], target - c)
    ]
