bool wellNested(const string& text, const map<char, char>& closerOf) {
    // What opened last must close first, so its closer is on top.
    stack<char> expected;
    for (char symbol : text) {
        if (closerOf.contains(symbol)) {
            expected.push(closerOf.at(symbol));
        } else if (!expected.empty() && expected.top() == symbol) {
            expected.pop();
        } else {
            return false;
        }
    }
    return expected.empty();
}
