class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key, self.value = key, value
        self.prev = self.next = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # A ring, so no link is missing: next is the oldest, prev the newest.
        self.sentinel = Entry(0, 0)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.unlink(entry)
        self.append(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.unlink(self.entries[key])
        self.entries[key] = Entry(key, value)
        self.append(self.entries[key])
        if len(self.entries) > self.capacity:
            oldest = self.sentinel.next
            self.unlink(oldest)
            del self.entries[oldest.key]

    def unlink(self, entry: Entry) -> None:
        entry.prev.next = entry.next
        entry.next.prev = entry.prev

    def append(self, entry: Entry) -> None:
        entry.prev, entry.next = self.sentinel.prev, self.sentinel
        entry.prev.next = entry.next.prev = entry
