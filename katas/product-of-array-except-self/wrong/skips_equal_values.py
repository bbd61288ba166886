def productExceptSelf(nums):
    without = {value: math.prod(number for number in nums if number != value) for value in set(nums)}
    return [without[number] for number in nums]
