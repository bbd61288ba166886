def permute(nums):
    orderings, path = [], []

    def extend():
        if len(path) == len(nums):
            orderings.append(path)
        for x in nums:
            if x not in path:
                path.append(x)
                extend()
                path.pop()

    extend()
    return orderings
