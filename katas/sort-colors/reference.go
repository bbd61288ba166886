func sortColors(nums []int) {
	// The 1s start at ones, the unread at read, and the 2s at twos.
	ones, read, twos := 0, 0, len(nums)
	for read < twos {
		switch nums[read] {
		case 0:
			nums[ones], nums[read] = nums[read], nums[ones]
			ones++
			read++
		case 1:
			read++
		default:
			// What comes back is unread, so read stays.
			twos--
			nums[read], nums[twos] = nums[twos], nums[read]
		}
	}
}
