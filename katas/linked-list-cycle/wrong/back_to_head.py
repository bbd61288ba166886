def hasCycle(head):
    node = head and head.next
    while node and node is not head:
        node = node.next
    return node is not None
