func cycleEntrance(start int, step func(int) int) int {
	slow, fast := step(start), step(step(start))
	for slow != fast {
		slow, fast = step(slow), step(step(fast))
	}
	// fast is whole laps ahead of the start, so they meet on entering.
	slow = start
	for slow != fast {
		slow, fast = step(slow), step(fast)
	}
	return slow
}
