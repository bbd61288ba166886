class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, Queue<String>> onward = new HashMap<>();
        for (List<String> ticket : tickets) {
            String source = ticket.get(0), target = ticket.get(1);
            onward.putIfAbsent(source, new PriorityQueue<>());
            onward.get(source).add(target);
        }
        Deque<String> stack = new ArrayDeque<>(List.of("JFK"));
        List<String> route = new ArrayList<>();
        while (!stack.isEmpty()) {
            Queue<String> targets = onward.get(stack.peek());
            if (targets != null && !targets.isEmpty()) {
                stack.push(targets.poll());
            } else {
                // Stuck, so this is the last stop of those not yet placed.
                route.add(stack.pop());
            }
        }
        Collections.reverse(route);
        return route;
    }
}
