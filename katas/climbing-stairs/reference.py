class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1
        for _ in range(1, n):
            # A route's last stride starts one step down, or two.
            below, here = here, below + here
        return here
