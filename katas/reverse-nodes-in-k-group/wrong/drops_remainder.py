class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = tail = ListNode()
        rest = head
        for _ in range(length // k):
            first = rest
            for _ in range(k):
                assert rest
                node, rest = rest, rest.next
                node.next, tail.next = tail.next, node
            assert first
            tail = first
        return dummy.next
