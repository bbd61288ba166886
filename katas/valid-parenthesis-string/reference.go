func checkValidString(s string) bool {
	// Any number of brackets from fewest to most can be open.
	fewest, most := 0, 0
	for _, symbol := range s {
		switch symbol {
		case '(':
			fewest, most = fewest+1, most+1
		case ')':
			fewest, most = fewest-1, most-1
		default:
			fewest, most = fewest-1, most+1
		}
		if most < 0 {
			return false
		}
		// A star cannot close a bracket that comes later.
		fewest = max(fewest, 0)
	}
	return fewest == 0
}
