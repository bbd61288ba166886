struct Trie {
    unordered_map<char, unique_ptr<Trie>> children;
    bool endsWord = false;

    void insert(const string& word) {
        Trie* node = this;
        for (char letter : word) {
            auto& child = node->children[letter];
            if (!child) child = make_unique<Trie>();
            node = child.get();
        }
        // Every prefix has a node, so only the flag tells a whole word.
        node->endsWord = true;
    }

    Trie* walk(const string& prefix) {
        Trie* node = this;
        for (char letter : prefix) {
            if (!node->children.contains(letter)) return nullptr;
            node = node->children[letter].get();
        }
        return node;
    }
};
