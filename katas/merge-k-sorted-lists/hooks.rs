fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let count = rng.int(size.div_ceil(400), size.min(500));
    let mut values = rng.ints(size.min(10_000), -10_000, 10_000);
    values.sort_unstable();
    let mut lists = vec![Vec::new(); count];
    for value in values {
        lists[rng.below(count)].push(value);
    }
    (lists,)
}

fn most_lists(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    ((0..size).map(|_| vec![rng.int(-10_000, 10_000)]).collect(),)
}

fn validate(lists: Vec<Vec<i32>>) -> bool {
    lists.iter().all(|list| list.is_sorted()) && lists.iter().flatten().count() <= 10_000
}
