impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while waiting
                .last()
                .is_some_and(|&day| temperatures[day] < temperature)
            {
                let day = waiting.pop().unwrap();
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}
