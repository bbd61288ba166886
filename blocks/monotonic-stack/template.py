def next_larger(numbers):
    answer = [None] * len(numbers)
    waiting = []
    for i, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            answer[waiting.pop()] = i
        waiting.append(i)
    return answer
