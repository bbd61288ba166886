class DetectSquares {
    // A pair has no hash, so a point is packed as x * SIDE + y.
    static constexpr int SIDE = 1001;
    unordered_map<int, int> copies;

    int copiesAt(int x, int y) const {
        auto found = copies.find(x * SIDE + y);
        return found == copies.end() ? 0 : found->second;
    }

public:
    void add(vector<int> point) { copies[point[0] * SIDE + point[1]]++; }

    int count(vector<int> point) {
        int x = point[0], y = point[1];
        int squares = 0;
        for (auto [key, opposite] : copies) {
            int farX = key / SIDE, farY = key % SIDE;
            // The opposite corner is on a diagonal, and fixes the rest.
            if (farX != x && abs(farX - x) == abs(farY - y)) {
                int others = copiesAt(farX, y) * copiesAt(x, farY);
                squares += opposite * others;
            }
        }
        return squares;
    }
};
