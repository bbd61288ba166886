class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> indexOf = new HashMap<>();
        for (int index = 0; index < nums.length; index++) {
            // Look up before storing, so no position pairs with itself.
            Integer earlier = indexOf.get(target - nums[index]);
            if (earlier != null) return new int[] {earlier, index};
            indexOf.put(nums[index], index);
        }
        throw new IllegalArgumentException("a pair is promised");
    }
}
