class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int size = s1.length();
        int[] missing = new int[26], none = new int[26];
        for (int i = 0; i < size; i++) missing[s1.charAt(i) - 'a']++;
        for (int i = 0; i < s2.length(); i++) {
            missing[s2.charAt(i) - 'a']--;
            // The letter that leaves the window is owed again.
            if (i >= size) missing[s2.charAt(i - size) - 'a']++;
            if (Arrays.equals(missing, none)) return true;
        }
        return false;
    }
}
