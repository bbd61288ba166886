def reverseList(head: ListNode | None, built: ListNode | None = None) -> ListNode | None:
    return reverseList(head.next, ListNode(head.val, built)) if head else built
