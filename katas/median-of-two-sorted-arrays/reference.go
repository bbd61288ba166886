func findMedianSortedArrays(a []int, b []int) float64 {
	if len(a) > len(b) {
		a, b = b, a
	}
	total := len(a) + len(b)
	half := (total + 1) / 2
	low, high := 0, len(a)
	for low < high {
		i := (low + high) / 2
		// The cut skips a number below one that it takes: i is too small.
		if a[i] < b[half-i-1] {
			low = i + 1
		} else {
			high = i
		}
	}
	i, j := low, half-low
	left := max(at(a, i-1), at(b, j-1))
	right := min(at(a, i), at(b, j))
	if total%2 == 1 {
		return left
	}
	return (left + right) / 2
}

func at(nums []int, index int) float64 {
	if index < 0 {
		return math.Inf(-1)
	}
	if index >= len(nums) {
		return math.Inf(1)
	}
	return float64(nums[index])
}
