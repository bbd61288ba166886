from collections.abc import Callable


def keep_if(items: list[int], wanted: Callable[[int], bool]) -> int:
    write = 0
    for read in range(len(items)):
        if wanted(items[read]):
            # write never passes read, so nothing unread is lost.
            items[write] = items[read]
            write += 1
    return write
