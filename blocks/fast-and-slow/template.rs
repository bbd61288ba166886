fn cycle_entrance(start: usize, step: impl Fn(usize) -> usize) -> usize {
    let (mut slow, mut fast) = (step(start), step(step(start)));
    while slow != fast {
        (slow, fast) = (step(slow), step(step(fast)));
    }
    // fast is whole laps ahead of the start, so they meet on entering.
    slow = start;
    while slow != fast {
        (slow, fast) = (step(slow), step(fast));
    }
    slow
}
