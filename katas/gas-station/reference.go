func canCompleteCircuit(gas []int, cost []int) int {
	start, tank, total := 0, 0, 0
	for i := range gas {
		gain := gas[i] - cost[i]
		total += gain
		tank += gain
		// No station since start would have got here with more fuel.
		if tank < 0 {
			start, tank = i+1, 0
		}
	}
	if total < 0 {
		return -1
	}
	return start
}
