class Codec {
    public String encode(List<String> strs) {
        StringBuilder data = new StringBuilder();
        for (String text : strs) {
            data.append(text.length()).append(':').append(text);
        }
        return data.toString();
    }

    public List<String> decode(String data) {
        List<String> strs = new ArrayList<>();
        int at = 0;
        while (at < data.length()) {
            int colon = data.indexOf(':', at);
            // The text is jumped over, so it may hold colons and digits.
            int end = colon + 1 + Integer.parseInt(data.substring(at, colon));
            strs.add(data.substring(colon + 1, end));
            at = end;
        }
        return strs;
    }
}
