vector<int> borders(const string& text) {
    vector<int> border(text.size());
    for (int i = 1; i < ssize(text); i++) {
        int length = border[i - 1];
        while (length > 0 && text[i] != text[length]) {
            // The next shorter border is this border's own longest.
            length = border[length - 1];
        }
        if (text[i] == text[length]) length++;
        border[i] = length;
    }
    return border;
}
