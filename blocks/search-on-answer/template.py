def least_speed(jobs, hours):
    def is_enough(speed):
        return sum((job + speed - 1) // speed for job in jobs) <= hours

    low, high = 1, max(jobs)
    while low < high:
        middle = (low + high) // 2
        if is_enough(middle):
            high = middle
        else:
            low = middle + 1
    return low
