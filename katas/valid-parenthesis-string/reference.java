class Solution {
    public boolean checkValidString(String s) {
        // Any number of brackets from fewest to most can be open.
        int fewest = 0, most = 0;
        for (int i = 0; i < s.length(); i++) {
            char symbol = s.charAt(i);
            fewest += symbol == '(' ? 1 : -1;
            most += symbol == ')' ? -1 : 1;
            if (most < 0) return false;
            // A star cannot close a bracket that comes later.
            fewest = Math.max(fewest, 0);
        }
        return fewest == 0;
    }
}
