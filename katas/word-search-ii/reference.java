class Solution {
    private static class Trie {
        final Map<Character, Trie> children = new HashMap<>();
        String word;
    }

    private final List<String> found = new ArrayList<>();

    public List<String> findWords(char[][] board, String[] words) {
        Trie root = new Trie();
        for (String word : words) {
            Trie node = root;
            for (char letter : word.toCharArray()) {
                node = node.children.computeIfAbsent(letter, k -> new Trie());
            }
            node.word = word;
        }
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                explore(board, r, c, root);
            }
        }
        return found;
    }

    private void explore(char[][] board, int r, int c, Trie parent) {
        int rows = board.length, columns = board[0].length;
        if (r < 0 || r >= rows || c < 0 || c >= columns) return;
        char letter = board[r][c];
        // One look-up tests this path against all the words.
        Trie node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[r][c] = '#';
        explore(board, r + 1, c, node);
        explore(board, r - 1, c, node);
        explore(board, r, c + 1, node);
        explore(board, r, c - 1, node);
        board[r][c] = letter;
        // Nothing is left to find here, so never come this way again.
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
