// The least significant digit comes first.
func add(first, second []int) []int {
	var digits []int
	carry := 0
	for i := range max(len(first), len(second)) {
		total := carry
		if i < len(first) {
			total += first[i]
		}
		if i < len(second) {
			total += second[i]
		}
		digits = append(digits, total%10)
		carry = total / 10
	}
	// A last carry needs a place of its own.
	if carry > 0 {
		digits = append(digits, carry)
	}
	return digits
}
