class Solution:
    def removeNthFromEnd(
        self, head: ListNode | None, n: int
    ) -> ListNode | None:
        dummy = before = ListNode(0, head)
        leader = head
        while leader:
            leader = leader.next
            # The follower sets off once the leader is n nodes ahead.
            if n > 0:
                n -= 1
            elif before.next:
                before = before.next
        assert before.next
        before.next = before.next.next
        return dummy.next
