def hasCycle(head: ListNode | None) -> bool:
    seen = set()
    while head and head not in seen:
        seen.add(head)
        head = head.next
    return head is not None
