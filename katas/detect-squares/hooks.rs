/// Points on a coarse lattice, where squares are common.
fn generate(rng: &mut Rng, size: usize) -> Calls {
    let last = rng.int(1, 2 + size.isqrt() / 4) as i32;
    let gap = rng.pick(&[1, 1, 7, 1_000 / last]);
    let room = 1_000 - last * gap;
    let corner = [rng.pick(&[0, room / 2, room]), rng.pick(&[0, room / 3, room])];
    let mut calls = Calls::new("DetectSquares", ());
    for done in 1..=size {
        let method = if done == size || rng.chance(0.3) { "count" } else { "add" };
        calls.push(method, (corner.map(|start| start + gap * rng.int(0, last)),));
    }
    calls
}

fn many_copies(_rng: &mut Rng, size: usize) -> Calls {
    let mut calls = Calls::new("DetectSquares", ());
    for point in [[3, 3], [3, 9], [9, 3]].iter().cycle().take(size - size / 30) {
        calls.push("add", (point,));
    }
    for _ in 0..size / 30 {
        calls.push("count", ([9, 9],));
    }
    calls
}
