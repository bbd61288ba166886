class Solution:
    def isHappy(self, n: int) -> bool:
        seen: set[int] = set()
        # 1 leads to itself, so every start ends in a repeat.
        while n not in seen:
            seen.add(n)
            total = 0
            while n > 0:
                total += (n % 10) ** 2
                n //= 10
            n = total
        return n == 1
