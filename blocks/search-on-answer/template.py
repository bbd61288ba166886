def least_speed(jobs: list[int], hours: int) -> int:
    def is_enough(speed: int) -> bool:
        return sum((job + speed - 1) // speed for job in jobs) <= hours

    # high is always enough, and nothing below low is.
    low, high = 1, max(jobs)
    while low < high:
        middle = (low + high) // 2
        if is_enough(middle):
            high = middle
        else:
            low = middle + 1
    return low
