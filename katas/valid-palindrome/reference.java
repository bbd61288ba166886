class Solution {
    public boolean isPalindrome(String s) {
        int left = 0, right = s.length() - 1;
        while (left < right) {
            char first = Character.toLowerCase(s.charAt(left));
            char last = Character.toLowerCase(s.charAt(right));
            // One skip a turn, so the loop's test guards every index.
            if (!Character.isLetterOrDigit(first)) {
                left++;
            } else if (!Character.isLetterOrDigit(last)) {
                right--;
            } else if (first == last) {
                left++;
                right--;
            } else {
                return false;
            }
        }
        return true;
    }
}
