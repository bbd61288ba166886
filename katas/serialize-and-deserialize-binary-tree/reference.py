class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        tokens = []

        def write(node: TreeNode | None) -> None:
            tokens.append(str(node.val) if node else "#")
            if node:
                write(node.left)
                write(node.right)

        write(root)
        return ",".join(tokens)

    def deserialize(self, data: str) -> TreeNode | None:
        tokens = iter(data.split(","))

        def read() -> TreeNode | None:
            token = next(tokens)
            return (
                None if token == "#" else TreeNode(int(token), read(), read())
            )

        return read()
