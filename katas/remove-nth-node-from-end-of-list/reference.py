class Solution:
    def removeNthFromEnd(
        self, head: ListNode | None, n: int
    ) -> ListNode | None:
        dummy = leader = follower = ListNode(0, head)
        for _ in range(n):
            assert leader.next
            leader = leader.next
        # n nodes behind the last one is just before the one to remove.
        while leader.next and follower.next:
            leader, follower = leader.next, follower.next
        assert follower.next
        follower.next = follower.next.next
        return dummy.next
