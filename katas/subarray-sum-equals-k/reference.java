class Solution {
    public int subarraySum(int[] nums, int k) {
        Map<Integer, Integer> timesSeen = new HashMap<>();
        timesSeen.put(0, 1);
        int prefix = 0, stretches = 0;
        for (int number : nums) {
            prefix += number;
            // Each earlier prefix that is k lower starts a stretch.
            stretches += timesSeen.getOrDefault(prefix - k, 0);
            timesSeen.merge(prefix, 1, Integer::sum);
        }
        return stretches;
    }
}
