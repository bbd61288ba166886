// Counting from 1, tree[i] sums the i & -i values that end at i.
func add(tree []int, position, change int) {
	for position < len(tree) {
		tree[position] += change
		position += position & -position
	}
}

func prefix(tree []int, count int) int {
	total := 0
	for count > 0 {
		total += tree[count]
		count -= count & -count
	}
	return total
}
