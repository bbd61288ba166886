class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            // A string has a hash, and a count of at most 100 fits a char.
            string counts(26, 0);
            for (char letter : word) counts[letter - 'a']++;
            // Anagrams, and only anagrams, have the same counts.
            groups[counts].push_back(word);
        }
        vector<vector<string>> result;
        for (const auto& [counts, words] : groups) result.push_back(words);
        return result;
    }
};
