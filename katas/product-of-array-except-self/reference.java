class Solution {
    public int[] productExceptSelf(int[] nums) {
        int[] products = new int[nums.length];
        int before = 1, after = 1;
        for (int i = 0; i < nums.length; i++) {
            // Store first, multiply after: that leaves this number out.
            products[i] = before;
            before *= nums[i];
        }
        for (int i = nums.length - 1; i >= 0; i--) {
            products[i] *= after;
            after *= nums[i];
        }
        return products;
    }
}
