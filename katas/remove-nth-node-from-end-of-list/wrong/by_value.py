def removeNthFromEnd(head, n):
    values, node = [], head
    while node:
        values.append(node.val)
        node = node.next
    dummy = before = ListNode(0, head)
    while before.next.val != values[-n]:
        before = before.next
    before.next = before.next.next
    return dummy.next
