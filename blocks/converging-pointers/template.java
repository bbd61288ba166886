class ConvergingPointers {
    // Returns null if there is no pair.
    static int[] pairWithSum(int[] ordered, int target) {
        int left = 0, right = ordered.length - 1;
        while (left < right) {
            int total = ordered[left] + ordered[right];
            if (total == target) return new int[] {left, right};
            // An end that misses with its best partner has no other.
            if (total < target) {
                left++;
            } else {
                right--;
            }
        }
        return null;
    }
}
