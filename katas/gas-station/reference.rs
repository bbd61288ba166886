impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        if gas.iter().sum::<i32>() < cost.iter().sum() {
            return -1;
        }
        let (mut start, mut tank) = (0, 0);
        for i in 0..gas.len() {
            tank += gas[i] - cost[i];
            if tank < 0 {
                (start, tank) = (i + 1, 0);
            }
        }
        start as i32
    }
}
