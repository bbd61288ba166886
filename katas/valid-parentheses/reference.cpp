class Solution {
public:
    bool isValid(string s) {
        map<char, char> closerOf{{'(', ')'}, {'[', ']'}, {'{', '}'}};
        // What opened last must close first, so its closer is on top.
        stack<char> expected;
        for (char bracket : s) {
            if (closerOf.contains(bracket)) {
                expected.push(closerOf[bracket]);
            } else if (!expected.empty() && expected.top() == bracket) {
                expected.pop();
            } else {
                return false;
            }
        }
        return expected.empty();
    }
};
