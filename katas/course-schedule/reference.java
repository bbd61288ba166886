class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] missing = new int[numCourses];
        for (int[] pair : prerequisites) {
            int course = pair[0], needed = pair[1];
            unlocks.get(needed).add(course);
            missing[course]++;
        }
        Deque<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) ready.push(course);
        }
        int taken = 0;
        while (!ready.isEmpty()) {
            taken++;
            for (int course : unlocks.get(ready.pop())) {
                // A course on a cycle never gets down to 0.
                if (--missing[course] == 0) ready.push(course);
            }
        }
        return taken == numCourses;
    }
}
