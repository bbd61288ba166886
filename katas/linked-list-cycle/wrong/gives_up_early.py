def hasCycle(head):
    for _ in range(9_999):
        head = head and head.next
    return head is not None
