fn generate(rng: &mut Rng, size: usize) -> (Vec<[usize; 3]>, usize) {
    let count = if size > 1_000 { size } else { rng.int(1, size) };
    let all_seats = rng.ints(count, 1, 10_000);
    let booking = |seats| {
        let (a, b) = (rng.int(1, size), rng.int(1, size));
        [a.min(b), a.max(b), seats]
    };
    (all_seats.into_iter().map(booking).collect(), size)
}

fn validate(bookings: Vec<Vec<i32>>, _n: i32) -> bool {
    bookings.iter().all(|booking| booking[0] <= booking[1])
}
fn wide_bookings(rng: &mut Rng, size: usize) -> (Vec<[usize; 3]>, usize) {
    let booking = |_| [1 + rng.below(size / 100 + 1), size - rng.below(size / 100 + 1), 10_000];
    ((0..size).map(booking).collect(), size)
}
