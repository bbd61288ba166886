class Solution {
    private final List<List<String>> found = new ArrayList<>();
    private final List<String> path = new ArrayList<>();

    public List<List<String>> partition(String s) {
        search(s, 0);
        return found;
    }

    private void search(String s, int start) {
        if (start == s.length()) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int end = start + 1; end <= s.length(); end++) {
            String piece = s.substring(start, end);
            // A bad piece spoils all that follows, but not a longer piece.
            if (!isPalindrome(piece)) continue;
            path.add(piece);
            search(s, end);
            path.remove(path.size() - 1);
        }
    }

    private boolean isPalindrome(String piece) {
        for (int i = 0, j = piece.length() - 1; i < j; i++, j--) {
            if (piece.charAt(i) != piece.charAt(j)) return false;
        }
        return true;
    }
}
