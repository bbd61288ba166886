class Solution {
    public boolean canWin(String currentState) {
        int[] grundy = new int[currentState.length() + 1];
        for (int run = 2; run < grundy.length; run++) {
            Set<Integer> options = new HashSet<>();
            for (int left = 0; left <= run - 2; left++) {
                // A move leaves two runs, which are worth their XOR.
                options.add(grundy[left] ^ grundy[run - 2 - left]);
            }
            while (options.contains(grundy[run])) grundy[run]++;
        }
        int nimSum = 0;
        for (String pluses : currentState.split("-")) {
            nimSum ^= grundy[pluses.length()];
        }
        return nimSum != 0;
    }
}
