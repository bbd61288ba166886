class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[tuple[int, int]] = []
        largest = 0
        # The final 0 closes every rectangle that is still open.
        for i, height in enumerate([*heights, 0]):
            start = i
            while rising and rising[-1][1] > height:
                # This bar ends the taller one, and reaches back as far.
                start, taller = rising.pop()
                largest = max(largest, taller * (i - start))
            rising.append((start, height))
        return largest
