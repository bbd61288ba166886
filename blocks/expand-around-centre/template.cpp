void palindromes(const string& text, const function<void(int, int)>& visit) {
    int n = text.size();
    for (int centre = 0; centre < n; centre++) {
        // Odd lengths grow from a letter, even ones from a gap.
        for (int gap : {0, 1}) {
            int left = centre, right = centre + gap;
            while (left >= 0 && right < n && text[left] == text[right]) {
                visit(left, right);
                left--;
                right++;
            }
        }
    }
}
