class Solution {
    private final List<String> found = new ArrayList<>();
    private final StringBuilder path = new StringBuilder();

    public List<String> generateParenthesis(int n) {
        search(n, 0, 0);
        return found;
    }

    private void search(int n, int opened, int closed) {
        if (closed == n) {
            found.add(path.toString());
            return;
        }
        if (opened < n) {
            path.append('(');
            search(n, opened + 1, closed);
            path.setLength(path.length() - 1);
        }
        // Close only what is open, and no branch is a dead end.
        if (closed < opened) {
            path.append(')');
            search(n, opened, closed + 1);
            path.setLength(path.length() - 1);
        }
    }
}
