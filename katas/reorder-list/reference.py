class Solution:
    def reorderList(self, head: ListNode) -> None:
        slow, fast = head, head.next
        while slow.next and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        rest, back = slow.next, None
        slow.next = None

        # Reversed, the back half gives up its nodes from the far end.
        while rest:
            following = rest.next
            rest.next = back
            back, rest = rest, following

        front: ListNode | None = head
        while front and back:
            next_front, next_back = front.next, back.next
            front.next, back.next = back, next_front
            front, back = next_front, next_back
