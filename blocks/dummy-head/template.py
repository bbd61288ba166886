from collections.abc import Callable


def keep_only(
    node: ListNode | None, is_wanted: Callable[[ListNode], bool]
) -> ListNode | None:
    # The dummy lets the first node be appended like any other.
    dummy = tail = ListNode()
    while node:
        if is_wanted(node):
            tail.next = node
            tail = node
        node = node.next
    tail.next = None
    return dummy.next
