class Solution {
    public int climbStairs(int n) {
        int below = 1, here = 1;
        for (int step = 1; step < n; step++) {
            // A route's last stride starts one step down, or two.
            int above = below + here;
            below = here;
            here = above;
        }
        return here;
    }
}
