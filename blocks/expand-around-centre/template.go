func palindromes(text string, visit func(left, right int)) {
	for centre := range len(text) {
		// Odd lengths grow from a letter, even ones from a gap.
		for gap := range 2 {
			left, right := centre, centre+gap
			for left >= 0 && right < len(text) && text[left] == text[right] {
				visit(left, right)
				left--
				right++
			}
		}
	}
}
