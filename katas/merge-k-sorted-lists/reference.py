from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The index breaks ties, since nodes cannot be compared.
        heads = [
            (node.val, index, node)
            for index, node in enumerate(lists)
            if node
        ]
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return dummy.next
