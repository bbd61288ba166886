def combinationSum2(candidates, target):
    if target == 0:
        return [[]]
    return [
        [c] + rest
        for i, c in enumerate(candidates)
        if c <= target
        for rest in combinationSum2(candidates[i + 1 :], target - c)
    ]
