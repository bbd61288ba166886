class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Integer> missing = new HashMap<>();
        Map<Character, List<Character>> later = new HashMap<>();
        for (char letter : String.join("", words).toCharArray()) {
            missing.put(letter, 0);
            later.putIfAbsent(letter, new ArrayList<>());
        }
        for (int i = 1; i < words.length; i++) {
            String first = words[i - 1], second = words[i];
            if (second.startsWith(first)) continue;
            if (first.startsWith(second)) return "";
            // The first difference ranks the words; the rest says nothing.
            int at = 0;
            while (first.charAt(at) == second.charAt(at)) at++;
            char a = first.charAt(at), b = second.charAt(at);
            later.get(a).add(b);
            missing.merge(b, 1, Integer::sum);
        }
        Deque<Character> ready = new ArrayDeque<>();
        for (char letter : missing.keySet()) {
            if (missing.get(letter) == 0) ready.push(letter);
        }
        StringBuilder order = new StringBuilder();
        while (!ready.isEmpty()) {
            char letter = ready.pop();
            order.append(letter);
            for (char other : later.get(letter)) {
                int count = missing.merge(other, -1, Integer::sum);
                if (count == 0) ready.push(other);
            }
        }
        return order.length() == missing.size() ? order.toString() : "";
    }
}
