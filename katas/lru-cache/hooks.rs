/// A few more keys than there is room for, so that hits and evictions are both common.
fn generate(rng: &mut Rng, size: usize) -> Calls {
    let capacity = if size > 10_000 { 3_000 } else { rng.int(1, 2 + size as i32 / 8) };
    let keys = if size > 10_000 { 10_000 } else { capacity + rng.int(0, 3) };
    let most = rng.pick(&[3, 100_000]);
    let mut calls = Calls::new("LRUCache", (capacity,));
    for _ in 0..size.min(200_000) {
        let key = rng.int(0, keys);
        if rng.chance(0.6) {
            calls.push("put", (key, rng.int(0, most)));
        } else {
            calls.push("get", (key,));
        }
    }
    calls
}
