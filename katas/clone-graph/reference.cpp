class Solution {
public:
    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        return node ? copyOf(node, copies) : nullptr;
    }

private:
    Node* copyOf(Node* original, unordered_map<Node*, Node*>& copies) {
        if (copies.contains(original)) return copies[original];
        Node* copy = new Node(original->val);
        // Recorded first, because the neighbours lead back here.
        copies[original] = copy;
        for (Node* other : original->neighbors) {
            copy->neighbors.push_back(copyOf(other, copies));
        }
        return copy;
    }
};
