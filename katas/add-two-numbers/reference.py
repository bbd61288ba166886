class Solution:
    def addTwoNumbers(
        self, l1: ListNode | None, l2: ListNode | None
    ) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2 or carry:
            if l1:
                carry, l1 = carry + l1.val, l1.next
            if l2:
                carry, l2 = carry + l2.val, l2.next
            tail.next = ListNode(carry % 10)
            tail = tail.next
            carry //= 10
        return dummy.next
