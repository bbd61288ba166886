class Trie {
    final Map<Character, Trie> children = new HashMap<>();
    boolean endsWord;

    void insert(String word) {
        Trie node = this;
        for (char letter : word.toCharArray()) {
            node = node.children.computeIfAbsent(letter, k -> new Trie());
        }
        // Every prefix has a node, so only the flag tells a whole word.
        node.endsWord = true;
    }

    Trie walk(String prefix) {
        Trie node = this;
        for (char letter : prefix.toCharArray()) {
            node = node.children.get(letter);
            if (node == null) return null;
        }
        return node;
    }
}
