class PrefixFunction {
    static int[] borders(String text) {
        int[] border = new int[text.length()];
        for (int i = 1; i < text.length(); i++) {
            int length = border[i - 1];
            while (length > 0 && text.charAt(i) != text.charAt(length)) {
                // The next shorter border is this border's own longest.
                length = border[length - 1];
            }
            if (text.charAt(i) == text.charAt(length)) length++;
            border[i] = length;
        }
        return border;
    }
}
