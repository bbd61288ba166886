class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        search(candidates, 0, target);
        return found;
    }

    private void search(int[] candidates, int start, int left) {
        if (left == 0) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int i = start; i < candidates.length; i++) {
            if (candidates[i] > left) continue;
            path.add(candidates[i]);
            // From i: this number may come again, but no earlier one.
            search(candidates, i, left - candidates[i]);
            path.remove(path.size() - 1);
        }
    }
}
