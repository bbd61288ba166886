def dailyTemperatures(temperatures):
    days = len(temperatures)
    return [next((j - i for j in range(i, days) if temperatures[j] > temperatures[i]), 0) for i in range(days)]
