type entry struct{ key, value int }

type LRUCache struct {
	capacity int
	entries  map[int]*list.Element
	ring     *list.List // The oldest is at the front.
}

func Constructor(capacity int) LRUCache {
	return LRUCache{capacity, map[int]*list.Element{}, list.New()}
}

func (c *LRUCache) Get(key int) int {
	node, found := c.entries[key]
	if !found {
		return -1
	}
	// The map led straight to the node, so moving it takes no search.
	c.ring.MoveToBack(node)
	return node.Value.(entry).value
}

func (c *LRUCache) Put(key int, value int) {
	if node, found := c.entries[key]; found {
		c.ring.Remove(node)
	}
	c.entries[key] = c.ring.PushBack(entry{key, value})
	if len(c.entries) > c.capacity {
		oldest := c.ring.Remove(c.ring.Front()).(entry)
		delete(c.entries, oldest.key)
	}
}
