def twoSum(numbers, target):
    for i, number in enumerate(numbers):
        j = bisect_left(numbers, target - number, i)
        if j < len(numbers) and numbers[j] == target - number:
            return [i + 1, j + 1]
