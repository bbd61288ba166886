class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> values = new ArrayList<>();
        int r = 0, c = -1, dr = 0, dc = 1;
        int run = matrix[0].length, nextRun = matrix.length - 1;
        while (run > 0) {
            for (int step = 0; step < run; step++) {
                r += dr;
                c += dc;
                values.add(matrix[r][c]);
            }
            // Turn right. The way back will be one shorter than this run.
            int oldDr = dr, oldRun = run;
            dr = dc;
            dc = -oldDr;
            run = nextRun;
            nextRun = oldRun - 1;
        }
        return values;
    }
}
