class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        # Every node has its copy by now, so a link may point ahead.
        for node, copy in copies.items():
            copy.next = node.next and copies[node.next]
            copy.random = node.random and copies[node.random]
        return head and copies[head]
