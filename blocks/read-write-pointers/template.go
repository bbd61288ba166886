func keepIf(items []int, wanted func(int) bool) int {
	write := 0
	for read := range items {
		if wanted(items[read]) {
			// write never passes read, so nothing unread is lost.
			items[write] = items[read]
			write++
		}
	}
	return write
}
