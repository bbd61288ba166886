def carFleet(target, position, speed):
    fleets = latest = 0
    for p, v in sorted(zip(position, speed), reverse=True):
        if (target - p) / v >= latest:
            fleets, latest = fleets + 1, (target - p) / v
    return fleets
