class DivideAndConquer {
    static int[] mergeSort(int[] items) {
        int n = items.length, half = n / 2;
        if (n <= 1) return items;
        int[] left = mergeSort(Arrays.copyOfRange(items, 0, half));
        int[] right = mergeSort(Arrays.copyOfRange(items, half, n));
        int[] merged = new int[n];
        int i = 0, size = 0;
        for (int item : right) {
            // Both halves are sorted, so i never has to go back.
            while (i < half && left[i] <= item) merged[size++] = left[i++];
            merged[size++] = item;
        }
        while (i < half) merged[size++] = left[i++];
        return merged;
    }
}
