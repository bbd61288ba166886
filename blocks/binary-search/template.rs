/// Asks about low to high - 1; returns high if all say no.
fn first_yes(
    mut low: usize,
    mut high: usize,
    is_yes: impl Fn(usize) -> bool,
) -> usize {
    while low < high {
        let middle = low + (high - low) / 2;
        if is_yes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
