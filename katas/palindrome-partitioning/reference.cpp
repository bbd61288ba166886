class Solution {
public:
    vector<vector<string>> partition(string s) {
        search(s, 0);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> path;

    void search(const string& s, int start) {
        if (start == ssize(s)) {
            found.push_back(path);
            return;
        }
        for (int end = start + 1; end <= ssize(s); end++) {
            string piece = s.substr(start, end - start);
            // A bad piece spoils all that follows, but not a longer piece.
            if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
            path.push_back(piece);
            search(s, end);
            path.pop_back();
        }
    }
};
