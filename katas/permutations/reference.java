class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> permute(int[] nums) {
        search(nums, new boolean[nums.length]);
        return found;
    }

    private void search(int[] nums, boolean[] used) {
        if (path.size() == nums.length) {
            found.add(new ArrayList<>(path));
            return;
        }
        // Always from 0: an earlier number may well come later.
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            path.add(nums[i]);
            search(nums, used);
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
