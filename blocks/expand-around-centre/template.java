class ExpandAroundCentre {
    static void palindromes(String text, BiConsumer<Integer, Integer> visit) {
        for (int centre = 0; centre < text.length(); centre++) {
            // Odd lengths grow from a letter, even ones from a gap.
            for (int gap = 0; gap <= 1; gap++) {
                int left = centre, right = centre + gap;
                while (left >= 0 && right < text.length()) {
                    if (text.charAt(left) != text.charAt(right)) break;
                    visit.accept(left, right);
                    left--;
                    right++;
                }
            }
        }
    }
}
