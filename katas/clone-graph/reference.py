class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                # Recorded first, because the neighbours lead back here.
                copies[original] = Node(original.val)
                copies[original].neighbors = [
                    copy_of(other) for other in original.neighbors
                ]
            return copies[original]

        return copy_of(node) if node else None
