fn fits(a: &[u8], b: &[u8], c: &[u8]) -> bool {
    c.is_empty()
        || a.first() == c.first() && fits(&a[1..], b, &c[1..])
        || b.first() == c.first() && fits(a, &b[1..], &c[1..])
}

fn is_interleave(s1: String, s2: String, s3: String) -> bool {
    s1.len() + s2.len() == s3.len() && fits(s1.as_bytes(), s2.as_bytes(), s3.as_bytes())
}
