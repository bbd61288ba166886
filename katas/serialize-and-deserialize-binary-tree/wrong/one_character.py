class Codec:
    def serialize(self, root):
        return f"{root.val}{self.serialize(root.left)}{self.serialize(root.right)}" if root else "#"

    def deserialize(self, data):
        tokens = iter(data)

        def read():
            token = next(tokens)
            return None if token == "#" else TreeNode(int(token), read(), read())

        return read()
