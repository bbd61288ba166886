class FastAndSlow {
    static int cycleEntrance(int start, IntUnaryOperator step) {
        int slow = start, fast = start;
        do {
            slow = step.applyAsInt(slow);
            fast = step.applyAsInt(step.applyAsInt(fast));
        } while (slow != fast);
        // fast is whole laps ahead of the start, so they meet on entering.
        slow = start;
        while (slow != fast) {
            slow = step.applyAsInt(slow);
            fast = step.applyAsInt(fast);
        }
        return slow;
    }
}
