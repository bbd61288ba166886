class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> values;
        int r = 0, c = -1, dr = 0, dc = 1;
        int run = matrix[0].size(), nextRun = matrix.size() - 1;
        while (run > 0) {
            for (int step = 0; step < run; step++) {
                r += dr;
                c += dc;
                values.push_back(matrix[r][c]);
            }
            // Turn right. The way back will be one shorter than this run.
            tie(dr, dc) = pair(dc, -dr);
            tie(run, nextRun) = pair(nextRun, run - 1);
        }
        return values;
    }
};
