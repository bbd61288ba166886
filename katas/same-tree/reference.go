func isSameTree(p *TreeNode, q *TreeNode) bool {
	// A gap matches only a gap: this is what compares the shapes.
	if p == nil || q == nil {
		return p == q
	}
	return p.Val == q.Val &&
		isSameTree(p.Left, q.Left) &&
		isSameTree(p.Right, q.Right)
}
