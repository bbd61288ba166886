func isValidBST(root *TreeNode) bool {
	// 64 bits, since a node may hold either 32-bit limit.
	return fits(root, math.MinInt64, math.MaxInt64)
}

// low and high stand for all the ancestors, not just the parent.
func fits(node *TreeNode, low, high int) bool {
	if node == nil {
		return true
	}
	return low < node.Val && node.Val < high &&
		fits(node.Left, low, node.Val) &&
		fits(node.Right, node.Val, high)
}
