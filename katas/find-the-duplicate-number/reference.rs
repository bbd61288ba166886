impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        // Read as links, the repeated value is the entrance of a cycle.
        let step = |index: i32| nums[index as usize];
        let (mut slow, mut fast) = (step(0), step(step(0)));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        // fast is whole laps ahead of the start, so they meet on entering.
        slow = 0;
        while slow != fast {
            (slow, fast) = (step(slow), step(fast));
        }
        slow
    }
}
