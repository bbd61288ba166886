class Solution {
public:
    int ladderLength(string beginWord, string endWord,
                     vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        unused.erase(beginWord);
        vector<string> layer = {beginWord};
        for (int length = 1; !layer.empty(); length++) {
            if (count(layer.begin(), layer.end(), endWord)) return length;
            vector<string> following;
            for (const string& word : layer) {
                for (int i = 0; i < ssize(word); i++) {
                    string changed = word;
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        changed[i] = letter;
                        // No later chain to this word can be shorter.
                        if (unused.erase(changed)) {
                            following.push_back(changed);
                        }
                    }
                }
            }
            layer.swap(following);
        }
        return 0;
    }
};
