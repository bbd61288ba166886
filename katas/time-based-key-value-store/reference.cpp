class TimeMap {
    struct Entry {
        int time;
        string value;
    };
    unordered_map<string, vector<Entry>> histories;

public:
    void set(string key, string value, int timestamp) {
        histories[key].push_back({timestamp, value});
    }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        const auto& history = found->second;
        // Times only rise, so the history is already sorted.
        auto isKnown = [&](const Entry& e) { return e.time <= timestamp; };
        auto later = partition_point(history.begin(), history.end(), isKnown);
        int known = later - history.begin();
        return known == 0 ? "" : history[known - 1].value;
    }
};
