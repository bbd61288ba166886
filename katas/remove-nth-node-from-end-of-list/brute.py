def removeNthFromEnd(head: ListNode | None, n: int) -> ListNode | None:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    del values[-n]
    for value in reversed(values):
        head = ListNode(value, head)
    return head
