def unlink(node):
    node.prev.next = node.next
    node.next.prev = node.prev

def append(sentinel, node):
    # sentinel.next is the oldest, sentinel.prev the newest.
    node.prev, node.next = sentinel.prev, sentinel
    node.prev.next = node
    sentinel.prev = node
