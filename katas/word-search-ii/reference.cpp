struct Trie {
    unordered_map<char, unique_ptr<Trie>> children;
    string word;
};

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        Trie root;
        for (const string& word : words) {
            Trie* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<Trie>();
                node = child.get();
            }
            node->word = word;
        }
        for (int r = 0; r < ssize(board); r++) {
            for (int c = 0; c < ssize(board[0]); c++) {
                explore(board, r, c, root);
            }
        }
        return found;
    }

private:
    vector<string> found;

    void explore(vector<vector<char>>& board, int r, int c, Trie& parent) {
        int rows = board.size(), columns = board[0].size();
        if (r < 0 || r >= rows || c < 0 || c >= columns) return;
        char letter = board[r][c];
        // One look-up tests this path against all the words.
        auto entry = parent.children.find(letter);
        if (entry == parent.children.end()) return;
        Trie& node = *entry->second;
        if (!node.word.empty()) {
            found.push_back(node.word);
            node.word.clear();
        }
        board[r][c] = '#';
        explore(board, r + 1, c, node);
        explore(board, r - 1, c, node);
        explore(board, r, c + 1, node);
        explore(board, r, c - 1, node);
        board[r][c] = letter;
        // Nothing is left to find here, so never come this way again.
        if (node.children.empty()) parent.children.erase(entry);
    }
};
