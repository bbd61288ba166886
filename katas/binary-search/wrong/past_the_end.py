def search(nums, target):
    at = bisect_left(nums, target)
    return at if nums[at] == target else -1
