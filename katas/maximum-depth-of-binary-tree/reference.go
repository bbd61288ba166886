func maxDepth(root *TreeNode) int {
	if root == nil {
		return 0
	}
	// The longest way down is this node, then its deeper subtree's.
	return 1 + max(maxDepth(root.Left), maxDepth(root.Right))
}
