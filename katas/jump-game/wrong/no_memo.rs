fn arrives(rest: &[i32]) -> bool {
    rest[0] as usize >= rest.len() - 1 || (1..=rest[0] as usize).rev().any(|jump| arrives(&rest[jump..]))
}

fn can_jump(nums: Vec<i32>) -> bool {
    arrives(&nums)
}
