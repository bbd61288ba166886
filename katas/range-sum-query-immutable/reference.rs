struct NumArray {
    /// `before[i]` is the sum of the first i items.
    before: Vec<i32>,
}

impl NumArray {
    fn new(nums: Vec<i32>) -> Self {
        let mut before = vec![0];
        for (i, number) in nums.into_iter().enumerate() {
            before.push(before[i] + number);
        }
        Self { before }
    }

    fn sum_range(&self, left: i32, right: i32) -> i32 {
        self.before[right as usize + 1] - self.before[left as usize]
    }
}
