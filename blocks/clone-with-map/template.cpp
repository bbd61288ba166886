Node* clone(Node* node, unordered_map<Node*, Node*>& copies) {
    if (copies.contains(node)) return copies[node];
    Node* copy = new Node(node->val);
    // Recorded before any link is followed, so that a cycle finds it.
    copies[node] = copy;
    for (Node* other : node->neighbors) {
        copy->neighbors.push_back(clone(other, copies));
    }
    return copy;
}
