class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        search(nums, 0);
        return found;
    }

    private void search(int[] nums, int start) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            // The same value in the same place would repeat a branch.
            if (i > start && nums[i] == nums[i - 1]) continue;
            path.add(nums[i]);
            search(nums, i + 1);
            path.remove(path.size() - 1);
        }
    }
}
