class CloneWithMap {
    static Node clone(Node node, Map<Node, Node> copies) {
        if (copies.containsKey(node)) return copies.get(node);
        Node copy = new Node(node.val);
        // Recorded before any link is followed, so that a cycle finds it.
        copies.put(node, copy);
        for (Node other : node.neighbors) {
            copy.neighbors.add(clone(other, copies));
        }
        return copy;
    }
}
