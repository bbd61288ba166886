fn plus_one(digits: Vec<i32>) -> Vec<i32> {
    let number = digits.iter().fold(0u128, |number, &digit| number * 10 + digit as u128);
    (number + 1).to_string().bytes().map(|digit| i32::from(digit - b'0')).collect()
}
