class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int number : nums) {
            // Adding fails when the number is already there.
            if (!seen.add(number)) return true;
        }
        return false;
    }
}
