fn validate(l1: &[i32], l2: &[i32]) -> bool {
    [l1, l2].iter().all(|digits| digits.len() == 1 || digits.last() != Some(&0))
}
