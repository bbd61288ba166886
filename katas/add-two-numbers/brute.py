def number(node: ListNode | None) -> int:
    return node.val + 10 * number(node.next) if node else 0


def addTwoNumbers(l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
    head = None
    for digit in str(number(l1) + number(l2)):
        head = ListNode(int(digit), head)
    return head
