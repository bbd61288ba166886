type Combine func(value, left, right int) int

func fold(node *TreeNode, empty int, combine Combine) int {
	if node == nil {
		return empty
	}
	// Trust the recursion for both children; only this node is left to do.
	left := fold(node.Left, empty, combine)
	right := fold(node.Right, empty, combine)
	return combine(node.Val, left, right)
}
