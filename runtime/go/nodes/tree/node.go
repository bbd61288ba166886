// Package tree has a node type that is copied into solutions which lack it.
package tree

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}
