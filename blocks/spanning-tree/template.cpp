int prim(int count, const function<int(int, int)>& cost) {
    vector<int> cheapest(count);
    for (int node = 0; node < count; node++) cheapest[node] = cost(0, node);
    vector<bool> inTree(count);
    inTree[0] = true;
    int total = 0;
    for (int round = 1; round < count; round++) {
        int nearest = -1;
        for (int node = 0; node < count; node++) {
            if (inTree[node]) continue;
            if (nearest < 0 || cheapest[node] < cheapest[nearest]) {
                nearest = node;
            }
        }
        inTree[nearest] = true;
        total += cheapest[nearest];
        // An entry is one edge to the tree, not a route from the start.
        for (int node = 0; node < count; node++) {
            cheapest[node] = min(cheapest[node], cost(nearest, node));
        }
    }
    return total;
}
