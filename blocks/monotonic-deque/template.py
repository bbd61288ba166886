def window_maxima(numbers, k):
    falling = deque()
    for i, number in enumerate(numbers):
        while falling and numbers[falling[-1]] <= number:
            falling.pop()
        falling.append(i)
        if falling[0] == i - k:
            falling.popleft()
        if i >= k - 1:
            yield numbers[falling[0]]
