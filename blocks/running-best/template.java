class RunningBest {
    static int bestStretch(int[] numbers) {
        int endingHere = 0, best = numbers[0];
        for (int number : numbers) {
            // The best that ends here starts afresh, or extends the last.
            endingHere = Math.max(number, endingHere + number);
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
