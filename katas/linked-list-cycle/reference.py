class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            # In a loop, fast gains one node a turn, so it cannot skip slow.
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
