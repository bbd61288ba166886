def add(tree, position, change):
    while position < len(tree):
        tree[position] += change
        position += position & -position

def prefix(tree, count):
    total = 0
    while count > 0:
        total += tree[count]
        count -= count & -count
    return total
