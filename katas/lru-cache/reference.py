class Entry:
    def __init__(self, key: int) -> None:
        self.key = key
        self.value = -1
        self.previous = self.next = self


def link(first: Entry, second: Entry) -> None:
    first.next = second
    second.previous = first


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # The entries form a ring, the latest first. This dummy closes it.
        self.ring = Entry(-1)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        return self.move_to_front(self.entries[key]).value

    def put(self, key: int, value: int) -> None:
        if key not in self.entries:
            self.entries[key] = Entry(key)
        self.move_to_front(self.entries[key]).value = value
        if len(self.entries) > self.capacity:
            oldest = self.entries.pop(self.ring.previous.key)
            link(oldest.previous, oldest.next)

    def move_to_front(self, entry: Entry) -> Entry:
        link(entry.previous, entry.next)
        link(entry, self.ring.next)
        link(self.ring, entry)
        return entry
