fn generate(rng: &mut Rng, size: usize) -> Calls {
    let mut calls = Calls::new("MinStack", ());
    let pushes = rng.pick(&[0.3, 0.5]);
    let mut height = 0;
    for val in rng.ints(size.min(30_000), i32::MIN, i32::MAX) {
        if height == 0 || rng.chance(pushes) {
            calls.push("push", (val,));
            height += 1;
        } else {
            let method = rng.pick(&["pop", "pop", "top", "getMin", "getMin"]);
            calls.push(method, ());
            height -= i32::from(method == "pop");
        }
    }
    calls
}

fn validate(names: Vec<String>, _arguments: Value) -> bool {
    let mut height = 0;
    names[1..].iter().all(|name| {
        let is_allowed = name == "push" || height > 0;
        height += i32::from(name == "push") - i32::from(name == "pop");
        is_allowed
    })
}
