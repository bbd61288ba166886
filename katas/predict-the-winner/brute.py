def best_share(row: list[int]) -> int:
    return sum(row) - min(best_share(row[1:]), best_share(row[:-1])) if row else 0


def predictTheWinner(nums: list[int]) -> bool:
    return 2 * best_share(nums) >= sum(nums)
