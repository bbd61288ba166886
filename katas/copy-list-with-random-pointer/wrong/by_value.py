def copyRandomList(head):
    pairs, node = [], head
    while node:
        pairs.append((node, Node(node.val)))
        node = node.next
    by_value = {node.val: copy for node, copy in pairs}
    for (node, copy), (_, following) in zip(pairs, pairs[1:] + [(None, None)]):
        copy.next, copy.random = following, node.random and by_value[node.random.val]
    return head and pairs[0][1]
