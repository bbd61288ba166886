use std::collections::HashSet;

/// Cities on a line with long flights dearer than several short ones, so that the limit matters.
fn generate(rng: &mut Rng, size: usize) -> (usize, Vec<Vec<i32>>, i32, i32, usize) {
    let n = (3 + size / 4).min(100);
    let city = rng.sample(n, 0, n as i32 - 1);
    let mut flights = Vec::new();
    let density = rng.pick(&[0.3, 0.5, 0.8]);
    for from in 0..n {
        for to in 0..n {
            let gap = from.abs_diff(to) as i32;
            let chance = if to == from + 1 {
                0.9
            } else if to > from {
                density
            } else {
                0.15
            };
            if gap > 0 && rng.chance(chance) {
                flights.push(vec![city[from], city[to], gap * gap + rng.int(0, 2 * gap)]);
            }
        }
    }
    rng.shuffle(&mut flights);
    flights.truncate(n * (n - 1) / 2);
    (n, flights, city[0], city[n - 1], rng.int(0, n - 2))
}

fn dearest_trip(_rng: &mut Rng, _size: usize) -> (i32, Vec<Vec<i32>>, i32, i32, i32) {
    (100, (0..99).map(|city| vec![city, city + 1, 10_000]).collect(), 0, 99, 98)
}

fn out_of_reach(rng: &mut Rng, _size: usize) -> (i32, Vec<Vec<i32>>, i32, i32, i32) {
    let pairs = (0..99).flat_map(|to| (0..to).map(move |from| (from, to)));
    (100, pairs.map(|(from, to)| vec![from, to, rng.int(1, 10_000)]).collect(), 0, 99, 99)
}

fn validate(n: usize, flights: Vec<Vec<i32>>, src: i32, dst: i32, _k: i32) -> bool {
    let mut seen = HashSet::new();
    src != dst
        && flights.len() <= n * (n - 1) / 2
        && flights
            .iter()
            .all(|flight| flight[0] != flight[1] && seen.insert((flight[0], flight[1])))
}
