class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[128];
        int left = 0, commonest = 0;
        for (int right = 0; right < s.length(); right++) {
            char letter = s.charAt(right);
            counts[letter]++;
            commonest = Math.max(commonest, counts[letter]);
            // The window never shrinks, so it ends as long as the best one.
            if (right - left + 1 > commonest + k) {
                counts[s.charAt(left)]--;
                left++;
            }
        }
        return s.length() - left;
    }
}
