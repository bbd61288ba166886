class Solution {
    public int findKthLargest(int[] nums, int k) {
        Random random = new Random();
        while (true) {
            int pivot = nums[random.nextInt(nums.length)];
            int larger = 0, equal = 0;
            for (int number : nums) {
                if (number > pivot) larger++;
                if (number == pivot) equal++;
            }
            // The counts show which part holds place k; drop the others.
            if (k <= larger) {
                nums = Arrays.stream(nums).filter(x -> x > pivot).toArray();
            } else if (k <= larger + equal) {
                return pivot;
            } else {
                k -= larger + equal;
                nums = Arrays.stream(nums).filter(x -> x < pivot).toArray();
            }
        }
    }
}
