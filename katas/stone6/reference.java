class Solution {
    public int stoneGameVI(int[] aliceValues, int[] bobValues) {
        int n = aliceValues.length;
        int[][] stones = new int[n][];
        Arrays.setAll(stones, i -> new int[] {aliceValues[i], bobValues[i]});
        // Taking a stone gains your value and denies theirs, so both count.
        Arrays.sort(stones, (a, b) -> (b[0] + b[1]) - (a[0] + a[1]));
        int alice = 0, bob = 0;
        for (int i = 0; i < n; i += 2) alice += stones[i][0];
        for (int i = 1; i < n; i += 2) bob += stones[i][1];
        return Integer.signum(alice - bob);
    }
}
