def combinationSum(candidates, target):
    if target == 0:
        return [[]]
    found = []
    for i, c in enumerate(candidates):
        if c > target:
            break
        found += [[c] + rest for rest in combinationSum(candidates[i:], target - c)]
    return found
