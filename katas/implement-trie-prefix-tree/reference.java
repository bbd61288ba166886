class Trie {
    private final Trie[] children = new Trie[26];
    private boolean endsWord;

    public void insert(String word) {
        Trie node = this;
        for (char letter : word.toCharArray()) {
            int slot = letter - 'a';
            if (node.children[slot] == null) node.children[slot] = new Trie();
            node = node.children[slot];
        }
        // Every prefix has a node, so only the flag tells a whole word.
        node.endsWord = true;
    }

    public boolean search(String word) {
        Trie node = walk(word);
        return node != null && node.endsWord;
    }

    public boolean startsWith(String prefix) {
        return walk(prefix) != null;
    }

    private Trie walk(String letters) {
        Trie node = this;
        for (char letter : letters.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) return null;
        }
        return node;
    }
}
