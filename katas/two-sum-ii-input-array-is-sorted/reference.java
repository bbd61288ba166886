class Solution {
    public int[] twoSum(int[] numbers, int target) {
        int left = 0, right = numbers.length - 1;
        while (true) {
            int total = numbers[left] + numbers[right];
            if (total == target) return new int[] {left + 1, right + 1};
            // An end that misses with its best partner has no other.
            if (total < target) {
                left++;
            } else {
                right--;
            }
        }
    }
}
