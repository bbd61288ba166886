func inOrder(node *TreeNode) []int {
	var values []int
	var stack []*TreeNode
	for len(stack) > 0 || node != nil {
		for node != nil {
			stack = append(stack, node)
			node = node.Left
		}
		// Its left side is done, so its turn has come.
		node = stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		values = append(values, node.Val)
		node = node.Right
	}
	return values
}
