fn character_replacement(s: String, k: i32) -> i32 {
    let mut longest = 0;
    for start in 0..s.len() {
        let mut counts = [0; 26];
        for (length, letter) in (1..).zip(s[start..].bytes()) {
            counts[(letter - b'A') as usize] += 1;
            if length - counts.iter().max().unwrap() > k {
                break;
            }
            longest = longest.max(length);
        }
    }
    longest
}
