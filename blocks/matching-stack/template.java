class MatchingStack {
    static boolean wellNested(String text,
                              Map<Character, Character> closerOf) {
        // What opened last must close first, so its closer is on top.
        Deque<Character> expected = new ArrayDeque<>();
        for (char symbol : text.toCharArray()) {
            if (closerOf.containsKey(symbol)) {
                expected.push(closerOf.get(symbol));
            } else if (expected.isEmpty() || expected.pop() != symbol) {
                return false;
            }
        }
        return expected.isEmpty();
    }
}
