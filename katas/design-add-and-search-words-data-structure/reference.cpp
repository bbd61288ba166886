class WordDictionary {
public:
    void addWord(string word) {
        WordDictionary* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<WordDictionary>();
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) { return matches(word, 0); }

private:
    array<unique_ptr<WordDictionary>, 26> children;
    bool endsWord = false;

    bool matches(const string& pattern, int i) {
        if (i == ssize(pattern)) return endsWord;
        if (pattern[i] != '.') {
            auto& child = children[pattern[i] - 'a'];
            return child && child->matches(pattern, i + 1);
        }
        // Any child could be the dot, so one failure settles nothing.
        for (auto& child : children) {
            if (child && child->matches(pattern, i + 1)) return true;
        }
        return false;
    }
};
