// The least significant digit comes first.
vector<int> add(const vector<int>& first, const vector<int>& second) {
    vector<int> digits;
    int carry = 0;
    for (int i = 0; i < max(ssize(first), ssize(second)); i++) {
        int total = carry;
        if (i < ssize(first)) total += first[i];
        if (i < ssize(second)) total += second[i];
        digits.push_back(total % 10);
        carry = total / 10;
    }
    // A last carry needs a place of its own.
    if (carry > 0) digits.push_back(carry);
    return digits;
}
