func stoneGameVI(aliceValues []int, bobValues []int) int {
	type stone struct{ alice, bob int }
	stones := make([]stone, len(aliceValues))
	for i := range stones {
		stones[i] = stone{aliceValues[i], bobValues[i]}
	}
	// Taking a stone gains your value and denies theirs, so both count.
	slices.SortFunc(stones, func(a, b stone) int {
		return cmp.Compare(b.alice+b.bob, a.alice+a.bob)
	})
	alice, bob := 0, 0
	for turn, taken := range stones {
		if turn%2 == 0 {
			alice += taken.alice
		} else {
			bob += taken.bob
		}
	}
	return cmp.Compare(alice, bob)
}
