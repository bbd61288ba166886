class Entry:
    def __init__(self, key: int) -> None:
        self.key = key
        self.prev = self.next = self


def unlink(node: Entry) -> None:
    node.prev.next = node.next
    node.next.prev = node.prev


def append(sentinel: Entry, node: Entry) -> None:
    # sentinel.next is the oldest, sentinel.prev the newest.
    node.prev, node.next = sentinel.prev, sentinel
    node.prev.next = node
    sentinel.prev = node
