// The index of each item's next larger one, or -1.
func nextLarger(numbers []int) []int {
	answer := make([]int, len(numbers))
	var waiting []int
	for i, number := range numbers {
		answer[i] = -1
		// The smallest waiting items are on top, so this one answers those.
		for len(waiting) > 0 && numbers[waiting[len(waiting)-1]] < number {
			answer[waiting[len(waiting)-1]] = i
			waiting = waiting[:len(waiting)-1]
		}
		waiting = append(waiting, i)
	}
	return answer
}
