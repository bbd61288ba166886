// Package graph has a node type that is copied into solutions which lack it.
package graph

type Node struct {
	Val       int
	Neighbors []*Node
}
