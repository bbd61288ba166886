func goodNodes(root *TreeNode) int {
	return count(root, root.Val)
}

// Only the largest ancestor matters, so only it is passed down.
func count(node *TreeNode, highest int) int {
	if node == nil {
		return 0
	}
	good := 0
	if node.Val >= highest {
		good, highest = 1, node.Val
	}
	return good + count(node.Left, highest) + count(node.Right, highest)
}
