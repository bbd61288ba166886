// Package list has a node type that is copied into solutions which lack it.
package list

type ListNode struct {
	Val  int
	Next *ListNode
}
