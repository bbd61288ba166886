// Asks about low to high - 1; returns high if all say no.
int firstYes(int low, int high, const function<bool(int)>& isYes) {
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (isYes(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
