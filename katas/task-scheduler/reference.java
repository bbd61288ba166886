class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        for (char task : tasks) counts[task - 'A']++;
        Queue<Integer> waiting = new PriorityQueue<>((a, b) -> b - a);
        for (int count : counts) {
            if (count > 0) waiting.add(count);
        }
        int slots = 0;
        while (!waiting.isEmpty()) {
            // The commonest kinds go first; rare ones can fill later gaps.
            List<Integer> running = new ArrayList<>();
            while (!waiting.isEmpty() && running.size() <= n) {
                running.add(waiting.poll());
            }
            for (int count : running) {
                if (count > 1) waiting.add(count - 1);
            }
            // The last round ends with its last job.
            slots += waiting.isEmpty() ? running.size() : n + 1;
        }
        return slots;
    }
}
