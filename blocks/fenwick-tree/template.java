class FenwickTree {
    // Counting from 1, tree[i] sums the i & -i values that end at i.
    static void add(long[] tree, int position, long change) {
        while (position < tree.length) {
            tree[position] += change;
            position += position & -position;
        }
    }

    static long prefix(long[] tree, int count) {
        long total = 0;
        while (count > 0) {
            total += tree[count];
            count -= count & -count;
        }
        return total;
    }
}
