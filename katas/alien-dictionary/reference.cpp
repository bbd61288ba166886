class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, int> missing;
        for (const string& word : words) {
            for (char letter : word) missing[letter] = 0;
        }
        unordered_map<char, string> later;
        for (int i = 1; i < ssize(words); i++) {
            string_view first = words[i - 1], second = words[i];
            if (second.starts_with(first)) continue;
            if (first.starts_with(second)) return "";
            // The first difference ranks the words; the rest says nothing.
            int at = 0;
            while (first[at] == second[at]) at++;
            char a = first[at], b = second[at];
            later[a] += b;
            missing[b]++;
        }
        string ready, order;
        for (auto [letter, count] : missing) {
            if (count == 0) ready += letter;
        }
        while (!ready.empty()) {
            char letter = ready.back();
            ready.pop_back();
            order += letter;
            for (char other : later[letter]) {
                if (--missing[other] == 0) ready += other;
            }
        }
        return order.size() == missing.size() ? order : "";
    }
};
