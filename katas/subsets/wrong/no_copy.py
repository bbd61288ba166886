def subsets(nums):
    found, path = [], []

    def search(start):
        found.append(path)
        for i in range(start, len(nums)):
            path.append(nums[i])
            search(i + 1)
            path.pop()

    search(0)
    return found
