fn apply(operator: &str, left: i32, right: i32) -> Option<i32> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => None,
    }
}

fn expression(rng: &mut Rng, size: usize, number_chance: f64) -> (Vec<String>,) {
    let reach = rng.pick(&[3, 9, 20, 200]);
    let mut numbers_left = size.div_ceil(2);
    let (mut tokens, mut values) = (Vec::new(), Vec::new());
    while numbers_left > 0 || values.len() > 1 {
        if values.len() < 2 || (numbers_left > 0 && rng.chance(number_chance)) {
            let number = rng.int(-reach, reach);
            values.push(number);
            tokens.push(number.to_string());
            numbers_left -= 1;
        } else {
            let (operator, left) = (rng.pick(&["+", "-", "*", "/"]), values.len() - 2);
            if let Some(value) = apply(operator, values[left], values[left + 1]) {
                values.truncate(left);
                values.push(value);
                tokens.push(operator.to_owned());
            }
        }
    }
    (tokens,)
}

fn generate(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    expression(rng, size, 0.5)
}
fn deepest(rng: &mut Rng, size: usize) -> (Vec<String>,) {
    expression(rng, size, 1.0)
}
fn validate(tokens: Vec<String>) -> bool {
    let step = |mut values: Vec<i32>, token: &String| {
        let value = match token.parse::<i32>() {
            Ok(number) => (number.abs() <= 200 && number.to_string() == *token).then_some(number),
            Err(_) => {
                let (right, left) = (values.pop()?, values.pop()?);
                apply(token, left, right)
            }
        };
        values.push(value?);
        Some(values)
    };
    tokens.iter().try_fold(Vec::new(), step).is_some_and(|values| values.len() == 1)
}
