// Start with math.MinInt64 and math.MaxInt64, beyond any 32-bit value.
func fits(node *TreeNode, low, high int) bool {
	if node == nil {
		return true
	}
	// Each step down tightens one bound, and hands on the other.
	return low < node.Val && node.Val < high &&
		fits(node.Left, low, node.Val) &&
		fits(node.Right, node.Val, high)
}
