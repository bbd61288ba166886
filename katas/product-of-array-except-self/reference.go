func productExceptSelf(nums []int) []int {
	products := make([]int, len(nums))
	before, after := 1, 1
	for i, number := range nums {
		// Store first, multiply after: that leaves this number out.
		products[i] = before
		before *= number
	}
	for i := len(nums) - 1; i >= 0; i-- {
		products[i] *= after
		after *= nums[i]
	}
	return products
}
