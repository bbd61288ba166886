class Codec:
    def serialize(self, root):
        return f"{root.val} {self.serialize(root.left)} {self.serialize(root.right)}" if root else "-1"

    def deserialize(self, data):
        values = map(int, data.split())

        def read():
            val = next(values)
            return None if val == -1 else TreeNode(val, read(), read())

        return read()
