fn generate(rng: &mut Rng, size: usize) -> Calls {
    let keys = &["a", "a1", "b"][..rng.int(1, 3)];
    let mut now = rng.pick(&[0, 0, 7, 95]);
    let start = now.max(1);
    let mut calls = Calls::new("TimeMap", ());
    for done in 1..=size {
        if done < size && rng.chance(0.55) {
            now += rng.int(1, 3);
            calls.push("set", (rng.pick(keys), rng.string(2, "abz09"), now));
        } else {
            calls.push("get", (rng.pick(keys), rng.int(start, now + 2)));
        }
    }
    calls
}

fn validate(names: Vec<String>, arguments: Vec<Vec<Value>>) -> bool {
    let sets = names.iter().zip(&arguments).filter(|(name, _)| *name == "set");
    sets.map(|(_, arguments)| arguments[2].int()).is_sorted_by(|a, b| a < b)
}

fn long_history(rng: &mut Rng, size: usize) -> Calls {
    let mut calls = Calls::new("TimeMap", ());
    let sets = size / 2;
    for tick in 1..=sets {
        calls.push("set", ("k", rng.string(2, "abcdefgh"), 3 * tick));
    }
    for _ in sets + 1..size {
        calls.push("get", ("k", rng.int(1, 3 * sets + 1)));
    }
    calls
}
