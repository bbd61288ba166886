class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        Deque<Integer> falling = new ArrayDeque<>();
        int[] maxima = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            int number = nums[i];
            // An older item that is no larger is never needed again.
            while (!falling.isEmpty() && nums[falling.getLast()] <= number) {
                falling.removeLast();
            }
            falling.addLast(i);
            if (falling.getFirst() == i - k) falling.removeFirst();
            if (i >= k - 1) maxima[i - k + 1] = nums[falling.getFirst()];
        }
        return maxima;
    }
}
