class Solution {
    public boolean isAnagram(String s, String t) {
        int[] surplus = new int[26];
        for (int i = 0; i < s.length(); i++) surplus[s.charAt(i) - 'a']++;
        for (int i = 0; i < t.length(); i++) surplus[t.charAt(i) - 'a']--;
        // All zero only if each letter is equally common in both.
        return Arrays.equals(surplus, new int[26]);
    }
}
