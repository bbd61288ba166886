class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] missing = new int[numCourses];
        for (int[] pair : prerequisites) {
            int course = pair[0], needed = pair[1];
            unlocks.get(needed).add(course);
            missing[course]++;
        }
        int[] order = new int[numCourses];
        int size = 0;
        for (int course = 0; course < numCourses; course++) {
            if (missing[course] == 0) order[size++] = course;
        }
        // The order doubles as the queue: a course joins once it is free.
        for (int i = 0; i < size; i++) {
            for (int course : unlocks.get(order[i])) {
                if (--missing[course] == 0) order[size++] = course;
            }
        }
        return size == numCourses ? order : new int[0];
    }
}
