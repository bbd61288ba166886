def reorderList(head: ListNode) -> None:
    nodes = [head]
    while following := nodes[-1].next:
        nodes.append(following)
    order = [nodes.pop(-(turn % 2)) for turn in range(len(nodes))]
    for node, following in zip(order, [*order[1:], None]):
        node.next = following
