def next_larger(numbers: list[int]) -> list[int]:
    # The index of each item's next larger one, or -1.
    answer = [-1] * len(numbers)
    waiting: list[int] = []
    for i, number in enumerate(numbers):
        # The smallest waiting items are on top, so this one answers those.
        while waiting and numbers[waiting[-1]] < number:
            answer[waiting.pop()] = i
        waiting.append(i)
    return answer
