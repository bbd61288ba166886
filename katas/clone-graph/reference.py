class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original in copies:
                return copies[original]
            copy = Node(original.val)
            # Recorded first, because the neighbours lead back here.
            copies[original] = copy
            copy.neighbors = [copy_of(other) for other in original.neighbors]
            return copy

        return copy_of(node) if node else None
