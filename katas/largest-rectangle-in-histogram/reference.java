class Solution {
    private record Bar(int start, int height) {}

    public int largestRectangleArea(int[] heights) {
        Deque<Bar> rising = new ArrayDeque<>();
        int largest = 0;
        for (int i = 0; i <= heights.length; i++) {
            // The final 0 closes every rectangle that is still open.
            int height = i < heights.length ? heights[i] : 0;
            int start = i;
            while (!rising.isEmpty() && rising.peek().height() > height) {
                // This bar ends the taller one, and reaches back as far.
                Bar taller = rising.pop();
                start = taller.start();
                largest = Math.max(largest, taller.height() * (i - start));
            }
            rising.push(new Bar(start, height));
        }
        return largest;
    }
}
