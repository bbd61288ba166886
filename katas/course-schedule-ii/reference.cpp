class Solution {
public:
    vector<int> findOrder(int numCourses,
                          vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> missing(numCourses);
        for (const auto& pair : prerequisites) {
            int course = pair[0], needed = pair[1];
            unlocks[needed].push_back(course);
            missing[course]++;
        }
        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) order.push_back(course);
        }
        // The order doubles as the queue: a course joins once it is free.
        for (int i = 0; i < ssize(order); i++) {
            for (int course : unlocks[order[i]]) {
                if (--missing[course] == 0) order.push_back(course);
            }
        }
        if (ssize(order) < numCourses) return {};
        return order;
    }
};
