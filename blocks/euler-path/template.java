class EulerPath {
    static List<Integer> eulerPath(int start, List<Deque<Integer>> onward) {
        Deque<Integer> stack = new ArrayDeque<>(List.of(start));
        List<Integer> path = new ArrayList<>();
        while (!stack.isEmpty()) {
            Deque<Integer> targets = onward.get(stack.peek());
            if (!targets.isEmpty()) {
                stack.push(targets.removeLast());
            } else {
                // Stuck, so this node is the last of those not yet placed.
                path.add(stack.pop());
            }
        }
        Collections.reverse(path);
        return path;
    }
}
