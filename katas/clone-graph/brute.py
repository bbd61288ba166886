from copy import deepcopy


def cloneGraph(node: Node | None) -> Node | None:
    return deepcopy(node)
