class BinarySearch {
    // Asks about low to high - 1; returns high if all say no.
    static int firstYes(int low, int high, IntPredicate isYes) {
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (isYes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
