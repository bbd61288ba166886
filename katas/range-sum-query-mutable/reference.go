type NumArray struct {
	values []int
	// Counting from 1, tree[i] sums the i & -i values that end at i.
	tree []int
}

func Constructor(nums []int) NumArray {
	n := len(nums)
	array := NumArray{values: make([]int, n), tree: make([]int, n+1)}
	for index, value := range nums {
		array.Update(index, value)
	}
	return array
}

func (a *NumArray) Update(index int, val int) {
	change := val - a.values[index]
	a.values[index] = val
	position := index + 1
	for position < len(a.tree) {
		a.tree[position] += change
		position += position & -position
	}
}

func (a *NumArray) SumRange(left int, right int) int {
	return a.prefix(right+1) - a.prefix(left)
}

func (a *NumArray) prefix(count int) int {
	total := 0
	for count > 0 {
		total += a.tree[count]
		count -= count & -count
	}
	return total
}
