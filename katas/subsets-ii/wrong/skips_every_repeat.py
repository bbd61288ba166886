def subsetsWithDup(nums):
    nums.sort()

    def search(start, path):
        yield path
        for i in range(start, len(nums)):
            if i == 0 or nums[i] != nums[i - 1]:
                yield from search(i + 1, path + [nums[i]])

    return list(search(0, []))
