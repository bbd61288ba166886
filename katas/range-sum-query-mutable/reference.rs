struct NumArray {
    values: Vec<i32>,
    /// Entry i sums the values that end at position i, from 1: as many as i's
    /// lowest set bit.
    tree: Vec<i32>,
}

impl NumArray {
    fn new(nums: Vec<i32>) -> Self {
        let mut array = Self {
            values: vec![0; nums.len()],
            tree: vec![0; nums.len() + 1],
        };
        for (index, value) in (0..).zip(nums) {
            array.update(index, value);
        }
        array
    }

    fn update(&mut self, index: i32, val: i32) {
        let change =
            val - std::mem::replace(&mut self.values[index as usize], val);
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
