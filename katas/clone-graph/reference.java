class Solution {
    public Node cloneGraph(Node node) {
        return node == null ? null : copyOf(node, new HashMap<>());
    }

    private Node copyOf(Node original, Map<Node, Node> copies) {
        if (copies.containsKey(original)) return copies.get(original);
        Node copy = new Node(original.val);
        // Recorded first, because the neighbours lead back here.
        copies.put(original, copy);
        for (Node other : original.neighbors) {
            copy.neighbors.add(copyOf(other, copies));
        }
        return copy;
    }
}
