class Trie {
public:
    void insert(string word) {
        Trie* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Trie>();
            node = child.get();
        }
        // Every prefix has a node, so only the flag tells a whole word.
        node->endsWord = true;
    }

    bool search(string word) {
        Trie* node = walk(word);
        return node && node->endsWord;
    }

    bool startsWith(string prefix) { return walk(prefix) != nullptr; }

private:
    array<unique_ptr<Trie>, 26> children;
    bool endsWord = false;

    Trie* walk(const string& letters) {
        Trie* node = this;
        for (char letter : letters) {
            node = node->children[letter - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
