int bestStretch(const vector<int>& numbers) {
    int endingHere = 0, best = numbers[0];
    for (int number : numbers) {
        // The best that ends here starts afresh, or extends the last.
        endingHere = max(number, endingHere + number);
        best = max(best, endingHere);
    }
    return best;
}
