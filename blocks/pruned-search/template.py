from collections.abc import Callable, Iterable


def solutions(
    options: Callable[[list[int]], Iterable[int]],
    allowed: Callable[[list[int], int], bool],
    complete: Callable[[list[int]], bool],
) -> list[list[int]]:
    found: list[list[int]] = []
    path: list[int] = []

    def search() -> None:
        if complete(path):
            found.append(path[:])
            return
        for step in options(path):
            # Refusing a step here spares everything that would follow it.
            if not allowed(path, step):
                continue
            path.append(step)
            search()
            path.pop()

    search()
    return found
