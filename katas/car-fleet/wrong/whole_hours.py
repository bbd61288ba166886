def carFleet(target, position, speed):
    times = [(target - p) // v for p, v in sorted(zip(position, speed), reverse=True)]
    return len(set(accumulate(times, max)))
