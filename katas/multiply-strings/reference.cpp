class Solution {
public:
    string multiply(string num1, string num2) {
        int m = num1.size(), n = num2.size();
        vector<int> places(m + n);
        for (int i = 0; i < m; i++) {
            int a = num1[m - 1 - i] - '0';
            for (int j = 0; j < n; j++) {
                int b = num2[n - 1 - j] - '0';
                // Counting from the units, places i and j feed place i + j.
                int total = places[i + j] + a * b;
                places[i + j] = total % 10;
                places[i + j + 1] += total / 10;
            }
        }
        while (places.size() > 1 && places.back() == 0) places.pop_back();
        string product;
        for (int digit : places) product.push_back('0' + digit);
        reverse(product.begin(), product.end());
        return product;
    }
};
