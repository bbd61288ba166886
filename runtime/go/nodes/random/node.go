// Package random has a node type that is copied into solutions which lack it.
package random

type Node struct {
	Val    int
	Next   *Node
	Random *Node
}
