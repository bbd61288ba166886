func dailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	var waiting []int
	for today, temperature := range temperatures {
		// The coldest waiting days are on top, so today answers those.
		for len(waiting) > 0 {
			day := waiting[len(waiting)-1]
			if temperatures[day] >= temperature {
				break
			}
			waiting = waiting[:len(waiting)-1]
			waits[day] = today - day
		}
		waiting = append(waiting, today)
	}
	return waits
}
