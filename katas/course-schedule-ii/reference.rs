impl Solution {
    pub fn find_order(
        num_courses: i32,
        prerequisites: Vec<Vec<i32>>,
    ) -> Vec<i32> {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut missing = vec![0; n];
        for pair in prerequisites {
            let (course, needed) = (pair[0], pair[1]);
            unlocks[needed as usize].push(course);
            missing[course as usize] += 1;
        }
        let mut order: Vec<i32> = (0..num_courses)
            .filter(|&course| missing[course as usize] == 0)
            .collect();
        // The order doubles as the queue: a course joins once it is free.
        let mut i = 0;
        while let Some(&taken) = order.get(i) {
            for &course in &unlocks[taken as usize] {
                missing[course as usize] -= 1;
                if missing[course as usize] == 0 {
                    order.push(course);
                }
            }
            i += 1;
        }
        if order.len() == n { order } else { Vec::new() }
    }
}
