class Solution:
    def mergeTriplets(
        self, triplets: list[list[int]], target: list[int]
    ) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            # One that overshoots nowhere can only help.
            if all(value <= limit for value, limit in zip(triplet, target)):
                merged = [max(pair) for pair in zip(merged, triplet)]
        return merged == target
