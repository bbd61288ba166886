func twoSum(nums []int, target int) []int {
	indexOf := map[int]int{}
	for index, number := range nums {
		// Look up before storing, so no position pairs with itself.
		if earlier, ok := indexOf[target-number]; ok {
			return []int{earlier, index}
		}
		indexOf[number] = index
	}
	panic("a pair is promised")
}
