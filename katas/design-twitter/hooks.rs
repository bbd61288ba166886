use std::collections::HashSet;

/// Few users for the number of calls, so that feeds fill up and follows repeat.
fn generate(rng: &mut Rng, size: usize) -> Calls {
    let count = (rng.int(2, 4) + size / 40).min(500);
    let users = rng.sample(count, 1, 500);
    let mut ids = rng.sample(size.min(10_001), 0, 10_000);
    let mut calls = Calls::new("Twitter", ());
    for _ in 0..size.min(30_000) {
        let pair = rng.sample(2, 0, count - 1);
        let (user, other) = (users[pair[0]], users[pair[1]]);
        match rng.below(10) {
            0..5 if !ids.is_empty() => calls.push("postTweet", (user, ids.pop())),
            0..7 => calls.push("follow", (user, other)),
            7 => calls.push("unfollow", (user, other)),
            _ => calls.push("getNewsFeed", (user,)),
        }
    }
    calls
}

fn validate(names: Vec<String>, arguments: Vec<Vec<Value>>) -> bool {
    let mut ids = HashSet::new();
    names.iter().zip(arguments).all(|(name, values)| match name.as_str() {
        "postTweet" => ids.insert(values[1].int()),
        "follow" | "unfollow" => values[0] != values[1],
        _ => true,
    })
}
