def largestRectangleArea(heights):
    stack, largest = [], 0
    for i, height in enumerate([*heights, 0]):
        while stack and heights[stack[-1]] > height:
            start = stack.pop()
            largest = max(largest, heights[start] * (i - start))
        stack.append(i)
    return largest
