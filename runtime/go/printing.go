package kataruntime

import (
	"fmt"
	"reflect"
	"strings"
)

// A print in a loop over a long list must not take quadratic time.
const mostPrinted = 30

// Printed writes a list or a tree as LeetCode does. A node that comes again is not followed.
func Printed(start any) string {
	order := []node{reflect.ValueOf(start)}
	links := linkNames["linked-list"]
	if isNode("tree", order[0].Type()) {
		links = linkNames["tree"]
	}
	var parts []string
	seen := map[uintptr]bool{}
	for len(parts) < len(order) {
		n := order[len(parts)]
		if n.IsNil() {
			parts = append(parts, "null")
		} else if seen[n.Pointer()] {
			parts = append(parts, fmt.Sprint("cycle to ", field(n, "Val")))
		} else if len(seen) == mostPrinted {
			parts = append(parts, "...")
			break
		} else {
			seen[n.Pointer()] = true
			parts = append(parts, fmt.Sprint(field(n, "Val")))
			for _, link := range links {
				order = append(order, field(n, link))
			}
		}
	}
	for len(parts) > 0 && parts[len(parts)-1] == "null" {
		parts = parts[:len(parts)-1]
	}
	return "[" + strings.Join(parts, ",") + "]"
}
