class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        tokens = []

        def write(node: TreeNode | None) -> None:
            if node is None:
                tokens.append("#")
                return
            tokens.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return ",".join(tokens)

    def deserialize(self, data: str) -> TreeNode | None:
        tokens = iter(data.split(","))

        def read() -> TreeNode | None:
            token = next(tokens)
            if token == "#":
                return None
            node = TreeNode(int(token))
            # Each call uses up just its own subtree's tokens.
            node.left = read()
            node.right = read()
            return node

        return read()
