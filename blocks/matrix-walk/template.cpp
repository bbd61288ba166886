vector<pair<int, int>> spiral(int rows, int columns) {
    vector<pair<int, int>> cells;
    int r = 0, c = -1, dr = 0, dc = 1;
    int run = columns, nextRun = rows - 1;
    while (run > 0) {
        for (int step = 0; step < run; step++) {
            r += dr;
            c += dc;
            cells.emplace_back(r, c);
        }
        // Turn right. The way back will be one shorter than this run.
        tie(dr, dc) = pair(dc, -dr);
        tie(run, nextRun) = pair(nextRun, run - 1);
    }
    return cells;
}
