class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] pastLast = new int[128];
        int left = 0, longest = 0;
        for (int right = 0; right < s.length(); right++) {
            char character = s.charAt(right);
            // Jump past the last copy, unless that is already behind left.
            left = Math.max(left, pastLast[character]);
            pastLast[character] = right + 1;
            longest = Math.max(longest, right - left + 1);
        }
        return longest;
    }
}
