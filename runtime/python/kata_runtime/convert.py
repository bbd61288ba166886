"""Between written values and the structures that solutions take and return."""

from __future__ import annotations

from .nodes import GraphNode, ListNode, RandomNode, TreeNode

# Importing typing would double the start-up time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# For each linked type: its name in a solution, and our class for it.
NODES: dict[str, tuple[str, type]] = {
    "linked-list": ("ListNode", ListNode),
    "cyclic-list": ("ListNode", ListNode),
    "tree": ("TreeNode", TreeNode),
    "graph": ("Node", GraphNode),
    "random-list": ("Node", RandomNode),
}


class BadAnswer(Exception):
    """A result that cannot be written down, or that breaks a rule of its type."""


def is_linked(kind: str) -> bool:
    return kind.rstrip("[]") in NODES or kind in ("tree-node", "cycle-position")


def node_class(kind: str, namespace: dict[str, Any]) -> Any:
    """The solution's own class, if it has the fields of ours."""
    name, ours = NODES[kind]
    try:
        sample = namespace[name](0)
    except Exception:
        return ours
    return namespace[name] if all(hasattr(sample, field) for field in vars(ours())) else ours


def build(kind: str, value: Any, namespace: dict[str, Any]) -> Any:
    if kind.rstrip("[]") not in NODES:
        return value
    if kind.endswith("[]"):
        return [build(kind[:-2], item, namespace) for item in value]
    make = node_class(kind, namespace)
    nodes: list[Any]
    if kind == "tree":
        nodes = [None if val is None else make(val) for val in value]
        children = iter(nodes[1:])
        for node in nodes:
            if node is not None:
                node.left, node.right = next(children, None), next(children, None)
    elif kind == "graph":
        nodes = [make(label + 1) for label in range(len(value))]
        for node, labels in zip(nodes, value):
            node.neighbors = [nodes[label - 1] for label in labels]
    else:
        nodes = [make(item[0] if kind == "random-list" else item) for item in value]
        for node, following in zip(nodes, nodes[1:]):
            node.next = following
        if kind == "random-list":
            for node, (_, index) in zip(nodes, value):
                node.random = None if index is None else nodes[index]
    return nodes[0] if nodes else None


def arguments(kinds: list[str], values: list[Any], namespace: dict[str, Any]) -> list[Any]:
    built: list[Any] = []
    for kind, value in zip(kinds, values):
        if kind == "tree-node":
            built.append(next(node for node in reachable("tree", built[0]) if node.val == value))
        elif kind != "cycle-position":
            built.append(build(kind, value, namespace))
        elif value >= 0:
            nodes = chain(built[0])
            nodes[-1].next = nodes[value]
    return built


def links(kind: str, node: Any) -> list[Any]:
    if kind == "tree":
        return [node.left, node.right]
    return list(node.neighbors or []) if kind == "graph" else [node.next, node.random]


def reachable(kind: str, start: Any) -> list[Any]:
    found: dict[int, Any] = {}
    waiting = [start]
    while waiting:
        node = waiting.pop()
        if node is not None and id(node) not in found:
            found[id(node)] = node
            waiting += links(kind, node)
    return list(found.values())


def chain(node: Any) -> list[Any]:
    found: dict[int, Any] = {}
    while node is not None:
        if id(node) in found:
            raise BadAnswer("the returned list has a cycle")
        found[id(node)] = node
        node = node.next
    return list(found.values())


def read_tree(root: Any) -> list[Any]:
    # Sharing a subtree is allowed, so only endless unfolding shows a cycle.
    most = 100 * len(reachable("tree", root)) + 1000
    order = [root]
    for node in order:
        if len(order) > most:
            raise BadAnswer("the returned tree has a cycle")
        if node is not None:
            order += (node.left, node.right)
    while order and order[-1] is None:
        order.pop()
    return [None if node is None else node.val for node in order]


def read_graph(start: Any) -> list[Any]:
    nodes = {node.val: node for node in reachable("graph", start)}
    if nodes.keys() != set(range(1, len(reachable("graph", start)) + 1)):
        raise BadAnswer("the returned graph does not have each value from 1 up exactly once")
    if start is not None and start.val != 1:
        raise BadAnswer("the returned node is not the copy of node 1")
    return [[other.val for other in links("graph", nodes[label])] for label in sorted(nodes)]


def read_random(head: Any) -> list[Any]:
    nodes = chain(head)
    index: dict[int, int | None] = {id(node): position for position, node in enumerate(nodes)}
    index[id(None)] = None
    if any(id(node.random) not in index for node in nodes):
        raise BadAnswer("a random pointer leaves the list")
    return [[node.val, index[id(node.random)]] for node in nodes]


def read(kind: str, result: Any) -> Any:
    if not is_linked(kind):
        return result
    try:
        if kind.endswith("[]"):
            return [read(kind[:-2], item) for item in result]
        if kind == "tree-node":
            return None if result is None else result.val
        reader = {"tree": read_tree, "graph": read_graph, "random-list": read_random}.get(kind)
        return reader(result) if reader else [node.val for node in chain(result)]
    except (AttributeError, TypeError) as error:
        raise BadAnswer(f"the result is not a {kind}: {error}") from None


def read_copy(kind: str, result: Any, originals: list[Any], written: Any) -> Any:
    """Reads a deep copy. `originals` are the input's nodes, its first one first."""
    copy = read(kind, result)
    if set(map(id, originals)) & set(map(id, reachable(kind, result))):
        raise BadAnswer("the result shares a node with the original, so it is not a deep copy")
    try:
        is_whole = not originals or read(kind, originals[0]) == written
    except BadAnswer:
        is_whole = False
    if not is_whole:
        raise BadAnswer("the original was changed")
    return copy


def plain(value: Any) -> Any:
    """For what JSON lacks: a set, deque or other iterable stands for a list, as on LeetCode."""
    if hasattr(value, "__iter__") and not isinstance(value, (bytes, type)):
        return list(value)
    raise BadAnswer(f"returned {value!r:.80}, of type {type(value).__name__}")
