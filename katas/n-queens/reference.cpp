class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        columns.resize(n);
        rising.resize(2 * n);
        falling.resize(2 * n);
        search(n, 0);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<int> queens;
    vector<bool> columns, rising, falling;

    void search(int n, int row) {
        if (row == n) {
            vector<string> board(n, string(n, '.'));
            for (int r = 0; r < n; r++) board[r][queens[r]] = 'Q';
            found.push_back(board);
            return;
        }
        for (int column = 0; column < n; column++) {
            // Along a diagonal, either the sum or the difference is fixed.
            int up = row + column, down = n + row - column;
            if (columns[column] || rising[up] || falling[down]) continue;
            columns[column] = rising[up] = falling[down] = true;
            queens.push_back(column);
            search(n, row + 1);
            queens.pop_back();
            columns[column] = rising[up] = falling[down] = false;
        }
    }
};
