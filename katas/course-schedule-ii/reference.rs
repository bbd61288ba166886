impl Solution {
    pub fn find_order(
        num_courses: i32,
        prerequisites: Vec<Vec<i32>>,
    ) -> Vec<i32> {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut unmet = vec![0; n];
        for pair in prerequisites {
            unlocks[pair[1] as usize].push(pair[0]);
            unmet[pair[0] as usize] += 1;
        }
        // The order doubles as the queue.
        let mut order: Vec<i32> = (0..num_courses)
            .filter(|&course| unmet[course as usize] == 0)
            .collect();
        let mut taken = 0;
        while taken < order.len() {
            for &next in &unlocks[order[taken] as usize] {
                unmet[next as usize] -= 1;
                if unmet[next as usize] == 0 {
                    order.push(next);
                }
            }
            taken += 1;
        }
        if order.len() == n { order } else { Vec::new() }
    }
}
