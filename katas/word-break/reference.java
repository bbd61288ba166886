class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) longest = Math.max(longest, word.length());
        boolean[] canCut = new boolean[s.length() + 1];
        canCut[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            // A cut needs a last word, with a good prefix before it.
            int earliest = Math.max(0, end - longest);
            for (int start = earliest; start < end; start++) {
                if (!canCut[start]) continue;
                if (words.contains(s.substring(start, end))) {
                    canCut[end] = true;
                    break;
                }
            }
        }
        return canCut[s.length()];
    }
}
