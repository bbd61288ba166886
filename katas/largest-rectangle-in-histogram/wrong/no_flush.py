def largestRectangleArea(heights):
    stack, largest = [], max(heights)
    for i, height in enumerate(heights):
        start = i
        while stack and stack[-1][1] > height:
            start, taller = stack.pop()
            largest = max(largest, taller * (i - start))
        stack.append((start, height))
    return largest
