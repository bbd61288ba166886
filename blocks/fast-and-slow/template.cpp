int cycleEntrance(int start, const function<int(int)>& step) {
    int slow = step(start), fast = step(step(start));
    while (slow != fast) {
        slow = step(slow);
        fast = step(step(fast));
    }
    // fast is whole laps ahead of the start, so they meet on entering.
    slow = start;
    while (slow != fast) {
        slow = step(slow);
        fast = step(fast);
    }
    return slow;
}
