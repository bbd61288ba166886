class Solution {
    private int top;
    private Boolean[] memo;

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        top = maxChoosableInteger;
        if (top * (top + 1) / 2 < desiredTotal) return false;
        memo = new Boolean[1 << top];
        return wins(0, desiredTotal);
    }

    private boolean wins(int used, int left) {
        // The set of used numbers fixes left, so it is the whole state.
        if (memo[used] != null) return memo[used];
        boolean won = false;
        for (int number = top; number >= 1 && !won; number--) {
            int bit = 1 << (number - 1);
            if ((used & bit) != 0) continue;
            won = number >= left || !wins(used | bit, left - number);
        }
        memo[used] = won;
        return won;
    }
}
