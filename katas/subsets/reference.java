class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> subsets(int[] nums) {
        search(nums, 0);
        return found;
    }

    private void search(int[] nums, int start) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            path.add(nums[i]);
            // Only later numbers may follow, so no subset comes twice.
            search(nums, i + 1);
            path.remove(path.size() - 1);
        }
    }
}
