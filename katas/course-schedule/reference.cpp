class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> missing(numCourses);
        for (const auto& pair : prerequisites) {
            int course = pair[0], needed = pair[1];
            unlocks[needed].push_back(course);
            missing[course]++;
        }
        vector<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) ready.push_back(course);
        }
        int taken = 0;
        while (!ready.empty()) {
            int done = ready.back();
            ready.pop_back();
            taken++;
            for (int course : unlocks[done]) {
                // A course on a cycle never gets down to 0.
                if (--missing[course] == 0) ready.push_back(course);
            }
        }
        return taken == numCourses;
    }
};
