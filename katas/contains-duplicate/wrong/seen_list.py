def containsDuplicate(nums):
    seen = []
    for number in nums:
        if number in seen:
            return True
        seen.append(number)
    return False
