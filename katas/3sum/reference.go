func threeSum(nums []int) [][]int {
	slices.Sort(nums)
	var triples [][]int
	for i, first := range nums {
		if i > 0 && first == nums[i-1] {
			continue
		}
		left, right := i+1, len(nums)-1
		for left < right {
			// Sorted, so a miss rules out one end for good.
			switch total := first + nums[left] + nums[right]; {
			case total < 0:
				left++
			case total > 0:
				right--
			default:
				second := nums[left]
				triples = append(triples, []int{first, second, nums[right]})
				for left < right && nums[left] == second {
					left++
				}
			}
		}
	}
	return triples
}
