class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int r = 0; r < ssize(board); r++) {
            for (int c = 0; c < ssize(board[0]); c++) {
                if (trace(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    using Board = vector<vector<char>>;

    bool trace(Board& board, const string& word, int r, int c, int k) {
        int rows = board.size(), columns = board[0].size();
        if (r < 0 || r >= rows || c < 0 || c >= columns) return false;
        if (board[r][c] != word[k]) return false;
        if (k == ssize(word) - 1) return true;
        // Closed for this trace only: another may need the cell.
        board[r][c] = '#';
        bool found = trace(board, word, r + 1, c, k + 1) ||
                     trace(board, word, r - 1, c, k + 1) ||
                     trace(board, word, r, c + 1, k + 1) ||
                     trace(board, word, r, c - 1, k + 1);
        board[r][c] = word[k];
        return found;
    }
};
