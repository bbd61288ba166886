def subsetsWithDup(nums):
    nums.sort()

    def search(start, path):
        yield path
        previous = -1
        for i in range(start, len(nums)):
            if nums[i] != previous:
                yield from search(i + 1, path + [nums[i]])
            previous = nums[i]

    return list(search(0, []))
