class Solution {
public:
    vector<string> generateParenthesis(int n) {
        search(n, 0, 0);
        return found;
    }

private:
    vector<string> found;
    string path;

    void search(int n, int opened, int closed) {
        if (closed == n) {
            found.push_back(path);
            return;
        }
        if (opened < n) {
            path.push_back('(');
            search(n, opened + 1, closed);
            path.pop_back();
        }
        // Close only what is open, and no branch is a dead end.
        if (closed < opened) {
            path.push_back(')');
            search(n, opened, closed + 1);
            path.pop_back();
        }
    }
};
