# Counting from 1, tree[i] sums the i & -i values that end at i.
def add(tree: list[int], position: int, change: int) -> None:
    while position < len(tree):
        tree[position] += change
        position += position & -position


def prefix(tree: list[int], count: int) -> int:
    total = 0
    while count > 0:
        total += tree[count]
        count -= count & -count
    return total
