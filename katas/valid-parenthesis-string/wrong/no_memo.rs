fn valid(s: &[u8], open: i32) -> bool {
    match s {
        _ if open < 0 => false,
        [] => open == 0,
        [b'(', rest @ ..] => valid(rest, open + 1),
        [b')', rest @ ..] => valid(rest, open - 1),
        [_, rest @ ..] => (-1..=1).any(|step| valid(rest, open + step)),
    }
}

fn check_valid_string(s: String) -> bool {
    valid(s.as_bytes(), 0)
}
