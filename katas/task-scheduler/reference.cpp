class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (char task : tasks) counts[task - 'A']++;
        priority_queue<int> waiting;
        for (int count : counts) {
            if (count > 0) waiting.push(count);
        }
        int slots = 0;
        while (!waiting.empty()) {
            // The commonest kinds go first; rare ones can fill later gaps.
            vector<int> running;
            while (!waiting.empty() && ssize(running) <= n) {
                running.push_back(waiting.top());
                waiting.pop();
            }
            for (int count : running) {
                if (count > 1) waiting.push(count - 1);
            }
            // The last round ends with its last job.
            slots += waiting.empty() ? ssize(running) : n + 1;
        }
        return slots;
    }
};
