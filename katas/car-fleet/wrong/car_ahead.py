def carFleet(target, position, speed):
    times = [(target - p) / v for p, v in sorted(zip(position, speed), reverse=True)]
    return 1 + sum(behind > ahead for ahead, behind in zip(times, times[1:]))
