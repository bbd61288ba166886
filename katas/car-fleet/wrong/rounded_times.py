def carFleet(target, position, speed):
    times = [round((target - p) / v, 6) for p, v in sorted(zip(position, speed), reverse=True)]
    return len(set(accumulate(times, max)))
