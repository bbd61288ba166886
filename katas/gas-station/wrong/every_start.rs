fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    let n = gas.len();
    let works = |&start: &usize| {
        let mut tank = 0;
        (start..start + n).all(|i| {
            tank += gas[i % n] - cost[i % n];
            tank >= 0
        })
    };
    (0..n).find(works).map_or(-1, |start| start as i32)
}
