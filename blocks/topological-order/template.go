func topological(count int, arrows [][]int) (order []int, ok bool) {
	after := make([][]int, count)
	missing := make([]int, count)
	for _, arrow := range arrows {
		first, second := arrow[0], arrow[1]
		after[first] = append(after[first], second)
		missing[second]++
	}
	for node := range count {
		if missing[node] == 0 {
			order = append(order, node)
		}
	}
	// The order doubles as the queue. A node on a cycle never joins it.
	for i := 0; i < len(order); i++ {
		for _, other := range after[order[i]] {
			missing[other]--
			if missing[other] == 0 {
				order = append(order, other)
			}
		}
	}
	return order, len(order) == count
}
