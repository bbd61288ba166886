fn slope(_rng: &mut Rng, size: usize) -> (Vec<Vec<usize>>,) {
    ((0..size).map(|r| (r..r + size).collect()).collect(),)
}

fn snake(_rng: &mut Rng, size: usize) -> (Vec<Vec<usize>>,) {
    let side = size / 2;
    let value = |r: usize, c: usize| r * side + if r.is_multiple_of(2) { c } else { side - 1 - c };
    ((0..side).map(|r| (0..side).map(|c| value(r, c)).collect()).collect(),)
}
