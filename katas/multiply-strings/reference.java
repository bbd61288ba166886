class Solution {
    public String multiply(String num1, String num2) {
        int m = num1.length(), n = num2.length();
        int[] places = new int[m + n];
        for (int i = 0; i < m; i++) {
            int a = num1.charAt(m - 1 - i) - '0';
            for (int j = 0; j < n; j++) {
                int b = num2.charAt(n - 1 - j) - '0';
                // Counting from the units, places i and j feed place i + j.
                int total = places[i + j] + a * b;
                places[i + j] = total % 10;
                places[i + j + 1] += total / 10;
            }
        }
        int top = m + n - 1;
        while (top > 0 && places[top] == 0) top--;
        StringBuilder product = new StringBuilder();
        for (int i = top; i >= 0; i--) product.append(places[i]);
        return product.toString();
    }
}
