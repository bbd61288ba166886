func climbStairs(n int) int {
	below, here := 1, 1
	for range n - 1 {
		// A route's last stride starts one step down, or two.
		below, here = here, below+here
	}
	return here
}
