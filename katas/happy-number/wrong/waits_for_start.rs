fn is_happy(start: i32) -> bool {
    let mut n = start;
    loop {
        n = n.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
        if n == 1 || n == start {
            return n == 1;
        }
    }
}
