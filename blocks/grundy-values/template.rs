use std::collections::HashSet;

fn first_player_wins(heaps: &[usize], moves: &[usize]) -> bool {
    let mut grundy = vec![0; heaps.iter().max().unwrap() + 1];
    for heap in 1..grundy.len() {
        let reached: HashSet<usize> = moves
            .iter()
            .filter(|&&take| take <= heap)
            .map(|take| grundy[heap - take])
            .collect();
        // The mex: count up to the first value that no move reaches.
        while reached.contains(&grundy[heap]) {
            grundy[heap] += 1;
        }
    }
    heaps.iter().fold(0, |total, &heap| total ^ grundy[heap]) != 0
}
