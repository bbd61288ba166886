def twoSum(numbers, target):
    left, right = 0, bisect_right(numbers, target) - 1
    while left < right:
        if numbers[left] + numbers[right] == target:
            return [left + 1, right + 1]
        if numbers[left] + numbers[right] < target:
            left += 1
        else:
            right -= 1
    return []
