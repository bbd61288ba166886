def search(nums, target):
    at = bisect_left(nums, target)
    return at if nums[at : at + 1] == [target] else -1
