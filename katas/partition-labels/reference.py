class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: i for i, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for i, letter in enumerate(s):
            end = max(end, last[letter])
            # No letter seen so far comes again, so a cut is safe.
            if i == end:
                lengths.append(end + 1 - start)
                start = end + 1
        return lengths
