def permute(nums):
    orderings = []

    def extend(path):
        if len(path) == len(nums):
            orderings.append(path)
        for i, x in enumerate(nums):
            if x:
                nums[i] = 0
                extend(path + [x])
                nums[i] = x

    extend([])
    return orderings
