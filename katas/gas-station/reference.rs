impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for i in 0..gas.len() {
            let gain = gas[i] - cost[i];
            total += gain;
            tank += gain;
            // No station since start would have got here with more fuel.
            if tank < 0 {
                (start, tank) = (i + 1, 0);
            }
        }
        if total >= 0 { start as i32 } else { -1 }
    }
}
