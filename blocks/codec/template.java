class Codec {
    static String encode(List<String> texts) {
        StringBuilder data = new StringBuilder();
        for (String text : texts) {
            data.append(text.length()).append(':').append(text);
        }
        return data.toString();
    }

    static List<String> decode(String data) {
        List<String> texts = new ArrayList<>();
        int at = 0;
        while (at < data.length()) {
            int colon = data.indexOf(':', at);
            // The text is jumped over, so it may hold colons and digits.
            at = colon + 1 + Integer.parseInt(data.substring(at, colon));
            texts.add(data.substring(colon + 1, at));
        }
        return texts;
    }
}
