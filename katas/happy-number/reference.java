class Solution {
    public boolean isHappy(int n) {
        Set<Integer> seen = new HashSet<>();
        // 1 leads to itself, so every start ends in a repeat.
        while (seen.add(n)) {
            int total = 0;
            for (; n > 0; n /= 10) total += (n % 10) * (n % 10);
            n = total;
        }
        return n == 1;
    }
}
