def first_repeat(items: list[int]) -> int | None:
    seen: set[int] = set()
    for item in items:
        # Ask before adding, or every item would find itself.
        if item in seen:
            return item
        seen.add(item)
    return None
