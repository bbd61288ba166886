def twoSum(numbers: list[int], target: int) -> list[int]:
    return next([i + 1, j + 1] for j in range(len(numbers)) for i in range(j) if numbers[i] + numbers[j] == target)
