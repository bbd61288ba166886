func levels(root *TreeNode) [][]int {
	if root == nil {
		return nil
	}
	var rows [][]int
	level := []*TreeNode{root}
	for len(level) > 0 {
		var row []int
		// One level's children, taken in order, are the next level.
		var below []*TreeNode
		for _, node := range level {
			row = append(row, node.Val)
			if node.Left != nil {
				below = append(below, node.Left)
			}
			if node.Right != nil {
				below = append(below, node.Right)
			}
		}
		rows = append(rows, row)
		level = below
	}
	return rows
}
