struct NumArray {
    values: Vec<i32>,
    /// Counting from 1, `tree[i]` sums the `i & -i` values that end at i.
    tree: Vec<i32>,
}

impl NumArray {
    fn new(nums: Vec<i32>) -> Self {
        let n = nums.len();
        let mut array = Self { values: vec![0; n], tree: vec![0; n + 1] };
        for (index, value) in (0..).zip(nums) {
            array.update(index, value);
        }
        array
    }

    fn update(&mut self, index: i32, val: i32) {
        let change = val - self.values[index as usize];
        self.values[index as usize] = val;
        let mut position = index + 1;
        while let Some(sum) = self.tree.get_mut(position as usize) {
            *sum += change;
            position += position & -position;
        }
    }

    fn sum_range(&self, left: i32, right: i32) -> i32 {
        self.prefix(right + 1) - self.prefix(left)
    }

    fn prefix(&self, mut count: i32) -> i32 {
        let mut total = 0;
        while count > 0 {
            total += self.tree[count as usize];
            count -= count & -count;
        }
        total
    }
}
