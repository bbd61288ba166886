def copyRandomList(head):
    nodes, node = [], head
    while node:
        nodes.append(node)
        node.next = Node(node.val, node.next)
        node = node.next.next
    for node in nodes:
        node.next.random = node.random and node.random.next
        node.next.next = node.next.next and node.next.next.next
    return head and head.next
