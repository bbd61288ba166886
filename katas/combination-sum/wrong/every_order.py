def combinationSum(candidates, target):
    if target == 0:
        return [[]]
    return [[c] + rest for c in candidates if c <= target for rest in combinationSum(candidates, target - c)]
