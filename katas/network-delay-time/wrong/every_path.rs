fn walk(node: usize, time: i32, times: &[Vec<i32>], on_path: &mut [bool], best: &mut [i32]) {
    best[node] = best[node].min(time);
    on_path[node] = true;
    for link in times {
        if link[0] as usize == node && !on_path[link[1] as usize] {
            walk(link[1] as usize, time + link[2], times, on_path, best);
        }
    }
    on_path[node] = false;
}

fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut best = vec![i32::MAX; n as usize + 1];
    walk(k as usize, 0, &times, &mut vec![false; n as usize + 1], &mut best);
    if best[1..].contains(&i32::MAX) { -1 } else { *best[1..].iter().max().unwrap() }
}
