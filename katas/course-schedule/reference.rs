impl Solution {
    pub fn can_finish(
        num_courses: i32,
        prerequisites: Vec<Vec<i32>>,
    ) -> bool {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut missing = vec![0; n];
        for pair in prerequisites {
            let (course, needed) = (pair[0] as usize, pair[1] as usize);
            unlocks[needed].push(course);
            missing[course] += 1;
        }
        let mut ready: Vec<usize> =
            (0..n).filter(|&course| missing[course] == 0).collect();
        let mut taken = 0;
        while let Some(done) = ready.pop() {
            taken += 1;
            for &course in &unlocks[done] {
                // A course on a cycle never gets down to 0.
                missing[course] -= 1;
                if missing[course] == 0 {
                    ready.push(course);
                }
            }
        }
        taken == n
    }
}
