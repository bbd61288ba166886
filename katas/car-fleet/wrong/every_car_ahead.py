def carFleet(target, position, speed):
    cars = [(p, (target - p) / v) for p, v in zip(position, speed)]
    return sum(all(t < time for p, t in cars if p > start) for start, time in cars)
