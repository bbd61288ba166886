def reverseList(head):
    previous = None
    while head.next:
        head.next, previous, head = previous, head, head.next
    head.next = previous
    return head
