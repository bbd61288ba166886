class Solution {
    public int[] dailyTemperatures(int[] temperatures) {
        int[] waits = new int[temperatures.length];
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int today = 0; today < temperatures.length; today++) {
            // The coldest waiting days are on top, so today answers those.
            while (!waiting.isEmpty()) {
                int day = waiting.peek();
                if (temperatures[day] >= temperatures[today]) break;
                waiting.pop();
                waits[day] = today - day;
            }
            waiting.push(today);
        }
        return waits;
    }
}
