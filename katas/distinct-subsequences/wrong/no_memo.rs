fn ways(s: &[u8], t: &[u8]) -> i32 {
    if t.is_empty() || s.is_empty() {
        return t.is_empty() as i32;
    }
    ways(&s[1..], t) + if s[0] == t[0] { ways(&s[1..], &t[1..]) } else { 0 }
}

fn num_distinct(s: String, t: String) -> i32 {
    ways(s.as_bytes(), t.as_bytes())
}
