type entry struct {
	key        int
	prev, next *entry
}

func newEntry(key int) *entry {
	node := &entry{key: key}
	node.prev, node.next = node, node
	return node
}

func (node *entry) unlink() {
	node.prev.next = node.next
	node.next.prev = node.prev
}

func (sentinel *entry) append(node *entry) {
	// sentinel.next is the oldest, sentinel.prev the newest.
	node.prev, node.next = sentinel.prev, sentinel
	node.prev.next = node
	sentinel.prev = node
}
