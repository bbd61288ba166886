class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) counts.merge(number, 1, Integer::sum);
        // A count is at most n, so indexing by it replaces a sort.
        List<List<Integer>> withCount = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) {
            withCount.add(new ArrayList<>());
        }
        counts.forEach((number, count) -> withCount.get(count).add(number));
        List<Integer> ranked = new ArrayList<>();
        for (int count = nums.length; count > 0; count--) {
            ranked.addAll(withCount.get(count));
        }
        return ranked.stream().limit(k).mapToInt(Integer::intValue).toArray();
    }
}
