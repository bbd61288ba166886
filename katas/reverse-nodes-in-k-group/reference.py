class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = tail = ListNode()
        rest = head
        for _ in range(length // k):
            first, done = rest, None
            for _ in range(k):
                assert rest
                following = rest.next
                rest.next = done
                done, rest = rest, following
            tail.next = done
            # The run's first node is now its last, so the next joins there.
            assert first
            tail = first
        tail.next = rest
        return dummy.next
