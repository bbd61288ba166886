class Solution {
    public boolean mergeTriplets(int[][] triplets, int[] target) {
        int[] merged = new int[3];
        for (int[] triplet : triplets) {
            int a = triplet[0], b = triplet[1], c = triplet[2];
            // One that overshoots nowhere can only help.
            if (a <= target[0] && b <= target[1] && c <= target[2]) {
                merged[0] = Math.max(merged[0], a);
                merged[1] = Math.max(merged[1], b);
                merged[2] = Math.max(merged[2], c);
            }
        }
        return Arrays.equals(merged, target);
    }
}
