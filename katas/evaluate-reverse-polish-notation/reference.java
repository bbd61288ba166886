class Solution {
    public int evalRPN(String[] tokens) {
        Set<String> operators = Set.of("+", "-", "*", "/");
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            if (!operators.contains(token)) {
                values.push(Integer.parseInt(token));
                continue;
            }
            // The right operand was finished last, so it is on top.
            int right = values.pop(), left = values.pop();
            switch (token) {
                case "+" -> values.push(left + right);
                case "-" -> values.push(left - right);
                case "*" -> values.push(left * right);
                default -> values.push(left / right);
            }
        }
        return values.pop();
    }
}
