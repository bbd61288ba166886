func buildTree(preorder []int, inorder []int) *TreeNode {
	place := make(map[int]int, len(inorder))
	for index, value := range inorder {
		place[value] = index
	}
	roots := preorder
	var build func(low, high int) *TreeNode
	build = func(low, high int) *TreeNode {
		if low == high {
			return nil
		}
		node := &TreeNode{Val: roots[0]}
		roots = roots[1:]
		middle := place[node.Val]
		// Left first, since preorder hands out the roots in that order.
		node.Left = build(low, middle)
		node.Right = build(middle+1, high)
		return node
	}
	return build(0, len(inorder))
}
