class PrefixSums {
    static long[] rangeSums(int[] numbers, int[][] queries) {
        // before[i] is the sum of the first i numbers.
        long[] before = new long[numbers.length + 1];
        for (int i = 0; i < numbers.length; i++) {
            before[i + 1] = before[i] + numbers[i];
        }
        long[] sums = new long[queries.length];
        for (int i = 0; i < queries.length; i++) {
            int left = queries[i][0], right = queries[i][1];
            sums[i] = before[right + 1] - before[left];
        }
        return sums;
    }
}
