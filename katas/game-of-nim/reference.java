class Solution {
    public boolean nimGame(int[] piles) {
        int nimSum = 0;
        for (int pile : piles) nimSum ^= pile;
        // Every move spoils an XOR of 0; from any other, a move restores it.
        return nimSum != 0;
    }
}
