def reverseList(head):
    if not head or not head.next:
        return head
    first = reverseList(head.next)
    head.next.next = head
    return first
