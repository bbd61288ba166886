impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            // The coldest waiting days are on top, so today answers those.
            while let Some(&day) = waiting.last() {
                if temperatures[day] >= temperature {
                    break;
                }
                waiting.pop();
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}
