from heapq import heapify, heappop, heappush


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The index breaks ties, since nodes cannot be compared.
        heads = []
        for index, node in enumerate(lists):
            if node:
                heads.append((node.val, index, node))
        heapify(heads)
        dummy = tail = ListNode()
        while heads:
            _, index, node = heappop(heads)
            tail.next = node
            tail = node
            # Only this list has a new head; the others stand as they were.
            if node.next:
                heappush(heads, (node.next.val, index, node.next))
        return dummy.next
