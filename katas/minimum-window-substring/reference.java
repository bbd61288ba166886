class Solution {
    public String minWindow(String s, String t) {
        int[] need = new int[128];
        for (int i = 0; i < t.length(); i++) need[t.charAt(i)]++;
        int left = 0, missing = t.length();
        int start = 0, length = 0;
        for (int right = 0; right < s.length(); right++) {
            if (need[s.charAt(right)] > 0) missing--;
            // A need below 0 counts spare copies, which may leave freely.
            need[s.charAt(right)]--;
            while (missing == 0) {
                if (length == 0 || right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                need[s.charAt(left)]++;
                if (need[s.charAt(left)] > 0) missing++;
                left++;
            }
        }
        return s.substring(start, start + length);
    }
}
