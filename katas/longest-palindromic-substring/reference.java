class Solution {
    public String longestPalindrome(String s) {
        String longest = "";
        for (int centre = 0; centre < s.length(); centre++) {
            // Grow from the gap before this letter, then from the letter.
            for (int width = 0; width <= 1; width++) {
                int start = centre, end = centre + width;
                while (start > 0 && end < s.length()) {
                    if (s.charAt(start - 1) != s.charAt(end)) break;
                    start--;
                    end++;
                }
                if (end - start > longest.length()) {
                    longest = s.substring(start, end);
                }
            }
        }
        return longest;
    }
}
