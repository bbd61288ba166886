func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	low, high := min(p.Val, q.Val), max(p.Val, q.Val)
	node := root
	// A value outside the range has both p and q on one side of it.
	for node.Val < low || node.Val > high {
		if node.Val > high {
			node = node.Left
		} else {
			node = node.Right
		}
	}
	return node
}
