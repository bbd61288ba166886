import pickle


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        return pickle.dumps(root).hex()

    def deserialize(self, data: str) -> object:
        return pickle.loads(bytes.fromhex(data))
