def keep_only(node, is_wanted):
    dummy = tail = ListNode()
    while node:
        if is_wanted(node):
            tail.next = node
            tail = node
        node = node.next
    tail.next = None
    return dummy.next
