class Solution {
    private static final List<String> KEYS =
            List.of("abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz");

    private final List<String> found = new ArrayList<>();
    private final StringBuilder path = new StringBuilder();

    public List<String> letterCombinations(String digits) {
        search(digits);
        return found;
    }

    private void search(String digits) {
        if (path.length() == digits.length()) {
            found.add(path.toString());
            return;
        }
        // One letter for each digit, so the length says which is next.
        int key = digits.charAt(path.length()) - '2';
        for (char letter : KEYS.get(key).toCharArray()) {
            path.append(letter);
            search(digits);
            path.setLength(path.length() - 1);
        }
    }
}
