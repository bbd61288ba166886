def longestConsecutive(nums: list[int]) -> int:
    values = sorted(set(nums))
    return max(
        (j - i + 1 for j in range(len(values)) for i in range(j + 1) if values[j] - values[i] == j - i), default=0
    )
