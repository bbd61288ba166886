fn reaches_end(jumps: &[usize]) -> bool {
    let mut reach = 0;
    for (i, jump) in jumps.iter().enumerate() {
        // Everything up to reach can be reached, and nothing beyond it.
        if i > reach {
            return false;
        }
        reach = reach.max(i + jump);
    }
    true
}
