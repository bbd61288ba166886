class Solution {
    public boolean stoneGameIX(int[] stones) {
        int[] counts = new int[3];
        for (int stone : stones) counts[stone % 3]++;
        int zeros = counts[0], ones = counts[1], twos = counts[2];
        // A zero passes the turn, so an odd count swaps who gets stuck.
        if (zeros % 2 == 0) return ones > 0 && twos > 0;
        return Math.abs(ones - twos) > 2;
    }
}
