class Solution {
    public int lengthOfLIS(int[] nums) {
        // tails[k] is the smallest end of a rising chain of k + 1 items.
        List<Integer> tails = new ArrayList<>();
        for (int number : nums) {
            int at = Collections.binarySearch(tails, number);
            // A miss comes back as -(insertion point) - 1.
            if (at < 0) at = -at - 1;
            if (at == tails.size()) {
                tails.add(number);
            } else {
                tails.set(at, number);
            }
        }
        return tails.size();
    }
}
