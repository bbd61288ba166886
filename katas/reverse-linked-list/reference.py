class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        done = None
        while head:
            # Turning the link round would lose the rest, so save it first.
            following = head.next
            head.next = done
            done, head = head, following
        return done
