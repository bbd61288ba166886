class FixedWindow {
    static int bestWindowSum(int[] numbers, int k) {
        int window = 0;
        for (int i = 0; i < k; i++) window += numbers[i];
        int best = window;
        for (int i = k; i < numbers.length; i++) {
            // One item enters and one leaves; the rest are shared.
            window += numbers[i] - numbers[i - k];
            best = Math.max(best, window);
        }
        return best;
    }
}
