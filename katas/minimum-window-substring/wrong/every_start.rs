fn min_window(s: String, t: String) -> String {
    let mut wanted = [0; 128];
    t.bytes().for_each(|letter| wanted[letter as usize] += 1);
    let window = |start: usize| {
        let (mut need, mut missing) = (wanted, t.len());
        let end = s[start..].bytes().position(|letter| {
            if need[letter as usize] > 0 {
                missing -= 1;
            }
            need[letter as usize] -= 1;
            missing == 0
        })?;
        Some(&s[start..=start + end])
    };
    (0..s.len()).filter_map(window).min_by_key(|part| part.len()).unwrap_or("").to_owned()
}
