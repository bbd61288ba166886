class Solution {
    private final List<List<String>> found = new ArrayList<>();
    private final List<Integer> queens = new ArrayList<>();
    private boolean[] columns, rising, falling;

    public List<List<String>> solveNQueens(int n) {
        columns = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        search(n, 0);
        return found;
    }

    private void search(int n, int row) {
        if (row == n) {
            found.add(queens.stream().map(it -> draw(n, it)).toList());
            return;
        }
        for (int column = 0; column < n; column++) {
            // Along a diagonal, either the sum or the difference is fixed.
            int up = row + column, down = n + row - column;
            if (columns[column] || rising[up] || falling[down]) continue;
            columns[column] = rising[up] = falling[down] = true;
            queens.add(column);
            search(n, row + 1);
            queens.remove(queens.size() - 1);
            columns[column] = rising[up] = falling[down] = false;
        }
    }

    private String draw(int n, int column) {
        char[] squares = ".".repeat(n).toCharArray();
        squares[column] = 'Q';
        return new String(squares);
    }
}
