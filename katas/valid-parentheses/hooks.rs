const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// A well-nested string, often with one small flaw.
fn generate(rng: &mut Rng, size: usize) -> (String,) {
    let mut brackets = nested(rng, size.div_ceil(2), 0.6);
    let (i, j) = (rng.below(brackets.len()), rng.below(brackets.len()));
    let closers: Vec<usize> =
        (0..brackets.len()).filter(|&at| ")]}".contains(brackets[at])).collect();
    match rng.below(10) {
        0 => brackets.swap(i, j),
        1 => brackets.swap(i, i.saturating_sub(1)),
        2 | 3 => brackets.swap(rng.pick(&closers), rng.pick(&closers)),
        4 => brackets[i] = rng.pick(&['(', ')', '[', ']', '{', '}']),
        5 => {
            brackets.remove(i);
        }
        _ => {}
    }
    (brackets.into_iter().collect(),)
}

fn nested(rng: &mut Rng, mut pairs: usize, opening_chance: f64) -> Vec<char> {
    let (mut brackets, mut waiting) = (Vec::new(), Vec::new());
    while pairs > 0 {
        if waiting.is_empty() || rng.chance(opening_chance) {
            let (opener, closer) = rng.pick(&PAIRS);
            brackets.push(opener);
            waiting.push(closer);
            pairs -= 1;
        } else {
            brackets.extend(waiting.pop());
        }
    }
    brackets.extend(waiting.into_iter().rev());
    brackets
}

fn deepest(rng: &mut Rng, size: usize) -> (String,) {
    (nested(rng, size.div_ceil(2), 1.0).into_iter().collect(),)
}
