class Solution:
    def stoneGameVI(
        self, aliceValues: list[int], bobValues: list[int]
    ) -> int:
        # Taking a stone gains your value and denies theirs, so both count.
        stones = sorted(zip(aliceValues, bobValues), key=sum, reverse=True)
        alice = sum(value for value, _ in stones[::2])
        bob = sum(value for _, value in stones[1::2])
        return (alice > bob) - (alice < bob)
