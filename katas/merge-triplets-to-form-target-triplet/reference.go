func mergeTriplets(triplets [][]int, target []int) bool {
	merged := make([]int, 3)
	for _, triplet := range triplets {
		a, b, c := triplet[0], triplet[1], triplet[2]
		// One that overshoots nowhere can only help.
		if a <= target[0] && b <= target[1] && c <= target[2] {
			for i, value := range triplet {
				merged[i] = max(merged[i], value)
			}
		}
	}
	return slices.Equal(merged, target)
}
