class Solution {
    public int stoneGameVIII(int[] stones) {
        int prefix = Arrays.stream(stones).sum();
        int lead = prefix;
        for (int i = stones.length - 1; i >= 2; i--) {
            prefix -= stones[i];
            // Stop before stone i, or keep the best move that goes further.
            lead = Math.max(lead, prefix - lead);
        }
        return lead;
    }
}
