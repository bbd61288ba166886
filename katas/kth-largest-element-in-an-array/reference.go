func findKthLargest(nums []int, k int) int {
	for {
		pivot := nums[rand.Intn(len(nums))]
		larger, equal := 0, 0
		for _, number := range nums {
			if number > pivot {
				larger++
			} else if number == pivot {
				equal++
			}
		}
		// The counts show which part holds place k; drop the others.
		switch {
		case k <= larger:
			nums = slices.DeleteFunc(nums, func(x int) bool {
				return x <= pivot
			})
		case k <= larger+equal:
			return pivot
		default:
			k -= larger + equal
			nums = slices.DeleteFunc(nums, func(x int) bool {
				return x >= pivot
			})
		}
	}
}
