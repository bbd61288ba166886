class Solution {
    public List<Integer> partitionLabels(String s) {
        int[] last = new int[26];
        for (int i = 0; i < s.length(); i++) last[s.charAt(i) - 'a'] = i;
        List<Integer> lengths = new ArrayList<>();
        int start = 0, end = 0;
        for (int i = 0; i < s.length(); i++) {
            end = Math.max(end, last[s.charAt(i) - 'a']);
            // No letter seen so far comes again, so a cut is safe.
            if (i == end) {
                lengths.add(end + 1 - start);
                start = end + 1;
            }
        }
        return lengths;
    }
}
