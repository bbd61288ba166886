func bestPath(root *TreeNode) int {
	best := root.Val
	var arm func(node *TreeNode) int
	arm = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left, right := arm(node.Left), arm(node.Right)
		// Record both arms, but return one: a path cannot fork.
		best = max(best, left+node.Val+right)
		return max(0, node.Val+max(left, right))
	}
	arm(root)
	return best
}
