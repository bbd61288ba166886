class Solution {
    public Node copyRandomList(Node head) {
        Map<Node, Node> copies = new HashMap<>();
        for (Node node = head; node != null; node = node.next) {
            copies.put(node, new Node(node.val));
        }
        // Every node has its copy by now, and null looks up as null.
        copies.forEach((node, copy) -> {
            copy.next = copies.get(node.next);
            copy.random = copies.get(node.random);
        });
        return copies.get(head);
    }
}
