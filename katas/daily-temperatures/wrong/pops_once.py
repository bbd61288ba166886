def dailyTemperatures(temperatures):
    waits, stack = [0] * len(temperatures), []
    for today, now in enumerate(temperatures):
        if stack and temperatures[stack[-1]] < now:
            day = stack.pop()
            waits[day] = today - day
        stack.append(today)
    return waits
