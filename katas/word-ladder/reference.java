class Solution {
    public int ladderLength(String beginWord, String endWord,
                            List<String> wordList) {
        Set<String> unused = new HashSet<>(wordList);
        unused.remove(beginWord);
        List<String> layer = List.of(beginWord);
        for (int length = 1; !layer.isEmpty(); length++) {
            if (layer.contains(endWord)) return length;
            List<String> following = new ArrayList<>();
            for (String word : layer) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[i] = letter;
                        String changed = new String(letters);
                        // No later chain to this word can be shorter.
                        if (unused.remove(changed)) following.add(changed);
                    }
                }
            }
            layer = following;
        }
        return 0;
    }
}
