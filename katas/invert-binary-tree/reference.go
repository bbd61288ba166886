func invertTree(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	// Hold both mirrored halves first, so that neither is overwritten.
	left, right := invertTree(root.Left), invertTree(root.Right)
	root.Left, root.Right = right, left
	return root
}
