class Solution {
    public String longestPrefix(String s) {
        int[] border = new int[s.length()];
        for (int i = 1; i < s.length(); i++) {
            int length = border[i - 1];
            while (length > 0 && s.charAt(i) != s.charAt(length)) {
                // The next shorter border is this border's own longest.
                length = border[length - 1];
            }
            if (s.charAt(i) == s.charAt(length)) length++;
            border[i] = length;
        }
        return s.substring(0, border[s.length() - 1]);
    }
}
