constexpr string_view KEYS[] = {
    "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
};

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        search(digits);
        return found;
    }

private:
    vector<string> found;
    string path;

    void search(const string& digits) {
        if (path.size() == digits.size()) {
            found.push_back(path);
            return;
        }
        // One letter for each digit, so the length says which is next.
        for (char letter : KEYS[digits[path.size()] - '2']) {
            path.push_back(letter);
            search(digits);
            path.pop_back();
        }
    }
};
