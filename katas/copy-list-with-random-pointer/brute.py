from copy import deepcopy


def copyRandomList(head: Node | None) -> Node | None:
    return deepcopy(head)
