func alienOrder(words []string) string {
	missing := map[byte]int{}
	for _, letter := range []byte(strings.Join(words, "")) {
		missing[letter] = 0
	}
	later := map[byte][]byte{}
	for i := 1; i < len(words); i++ {
		first, second := words[i-1], words[i]
		if strings.HasPrefix(second, first) {
			continue
		}
		if strings.HasPrefix(first, second) {
			return ""
		}
		// The first difference ranks the words; the rest says nothing.
		at := 0
		for first[at] == second[at] {
			at++
		}
		a, b := first[at], second[at]
		later[a] = append(later[a], b)
		missing[b]++
	}
	var ready, order []byte
	for letter, count := range missing {
		if count == 0 {
			ready = append(ready, letter)
		}
	}
	for len(ready) > 0 {
		letter := ready[len(ready)-1]
		ready = ready[:len(ready)-1]
		order = append(order, letter)
		for _, other := range later[letter] {
			missing[other]--
			if missing[other] == 0 {
				ready = append(ready, other)
			}
		}
	}
	if len(order) < len(missing) {
		return ""
	}
	return string(order)
}
