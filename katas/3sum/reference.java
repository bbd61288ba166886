class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> triples = new ArrayList<>();
        for (int i = 0; i < nums.length; i++) {
            if (i > 0 && nums[i] == nums[i - 1]) continue;
            int left = i + 1, right = nums.length - 1;
            while (left < right) {
                // Sorted, so a miss rules out one end for good.
                int total = nums[i] + nums[left] + nums[right];
                if (total < 0) {
                    left++;
                } else if (total > 0) {
                    right--;
                } else {
                    int second = nums[left];
                    triples.add(List.of(nums[i], second, nums[right]));
                    while (left < right && nums[left] == second) left++;
                }
            }
        }
        return triples;
    }
}
