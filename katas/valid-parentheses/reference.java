class Solution {
    public boolean isValid(String s) {
        var closerOf = Map.of('(', ')', '[', ']', '{', '}');
        // What opened last must close first, so its closer is on top.
        Deque<Character> expected = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (closerOf.containsKey(bracket)) {
                expected.push(closerOf.get(bracket));
            } else if (expected.isEmpty() || expected.pop() != bracket) {
                return false;
            }
        }
        return expected.isEmpty();
    }
}
