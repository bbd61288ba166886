func eulerPath(start int, onward [][]int) []int {
	stack := []int{start}
	var path []int
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		if targets := onward[node]; len(targets) > 0 {
			stack = append(stack, targets[len(targets)-1])
			onward[node] = targets[:len(targets)-1]
		} else {
			// Stuck, so this node is the last of those not yet placed.
			path = append(path, node)
			stack = stack[:len(stack)-1]
		}
	}
	slices.Reverse(path)
	return path
}
