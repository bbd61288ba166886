type NumArray struct {
	// before[i] is the sum of the first i items, so before[0] is 0.
	before []int
}

func Constructor(nums []int) NumArray {
	before := make([]int, len(nums)+1)
	for i, number := range nums {
		before[i+1] = before[i] + number
	}
	return NumArray{before}
}

func (a *NumArray) SumRange(left int, right int) int {
	return a.before[right+1] - a.before[left]
}
