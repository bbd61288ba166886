bool reachesEnd(const vector<int>& jumps) {
    int reach = 0;
    for (int i = 0; i < ssize(jumps); i++) {
        // Everything up to reach can be reached, and nothing beyond it.
        if (i > reach) return false;
        reach = max(reach, i + jumps[i]);
    }
    return true;
}
