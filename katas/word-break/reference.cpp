class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int n = s.size(), longest = 0;
        for (auto& word : words) longest = max<int>(longest, word.size());
        vector<bool> canCut(n + 1);
        canCut[0] = true;
        for (int end = 1; end <= n; end++) {
            // A cut needs a last word, with a good prefix before it.
            for (int start = max(0, end - longest); start < end; start++) {
                if (!canCut[start]) continue;
                if (words.contains(s.substr(start, end - start))) {
                    canCut[end] = true;
                    break;
                }
            }
        }
        return canCut[n];
    }
};
