// Counting from 1, tree[i] sums the i & -i values that end at i.
void add(vector<long long>& tree, int position, long long change) {
    while (position < ssize(tree)) {
        tree[position] += change;
        position += position & -position;
    }
}

long long prefix(const vector<long long>& tree, int count) {
    long long total = 0;
    while (count > 0) {
        total += tree[count];
        count -= count & -count;
    }
    return total;
}
