from heapq import heapify, heappop


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heads = [(node.val, index, node) for index, node in enumerate(lists) if node]
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
        return dummy.next
