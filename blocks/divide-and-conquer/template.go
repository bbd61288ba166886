func mergeSort(items []int) []int {
	if len(items) <= 1 {
		return items
	}
	half := len(items) / 2
	left, right := mergeSort(items[:half]), mergeSort(items[half:])
	merged := make([]int, 0, len(items))
	i := 0
	for _, item := range right {
		// Both halves are sorted, so i never has to go back.
		for i < half && left[i] <= item {
			merged = append(merged, left[i])
			i++
		}
		merged = append(merged, item)
	}
	return append(merged, left[i:]...)
}
