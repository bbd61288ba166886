class WordDictionary {
    private final WordDictionary[] children = new WordDictionary[26];
    private boolean endsWord;

    public void addWord(String word) {
        WordDictionary node = this;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) {
                node.children[letter - 'a'] = new WordDictionary();
            }
            node = node.children[letter - 'a'];
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        return matches(word, 0);
    }

    private boolean matches(String pattern, int i) {
        if (i == pattern.length()) return endsWord;
        if (pattern.charAt(i) != '.') {
            WordDictionary child = children[pattern.charAt(i) - 'a'];
            return child != null && child.matches(pattern, i + 1);
        }
        // Any child could be the dot, so one failure settles nothing.
        for (WordDictionary child : children) {
            if (child != null && child.matches(pattern, i + 1)) return true;
        }
        return false;
    }
}
