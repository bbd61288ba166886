class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            // Odd lengths grow from a letter, even ones from a gap.
            for (int gap = 0; gap <= 1; gap++) {
                int left = centre, right = centre + gap;
                while (left >= 0 && right < s.length()) {
                    if (s.charAt(left) != s.charAt(right)) break;
                    count++;
                    left--;
                    right++;
                }
            }
        }
        return count;
    }
}
