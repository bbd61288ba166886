def subsets(nums):
    def search(start, path):
        yield path
        for i in range(start, len(nums)):
            yield from search(start + 1, path + [nums[i]])

    return list(search(0, []))
