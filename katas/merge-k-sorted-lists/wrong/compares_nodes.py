from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heads = [(node.val, node) for index, node in enumerate(lists) if node]
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, node.next))
        return dummy.next
