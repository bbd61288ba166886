def mergeTwoLists(list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
    values = []
    for node in (list1, list2):
        while node:
            values.append(node.val)
            node = node.next
    head = None
    for value in sorted(values, reverse=True):
        head = ListNode(value, head)
    return head
