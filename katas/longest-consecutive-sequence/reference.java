class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int number : nums) values.add(number);
        int longest = 0;
        for (int start : values) {
            // Only a run's lowest value walks it, so it is walked once.
            if (values.contains(start - 1)) continue;
            int end = start;
            while (values.contains(end)) end++;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
