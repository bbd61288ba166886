fn palindromes(text: &[u8], mut visit: impl FnMut(usize, usize)) {
    for centre in 0..text.len() {
        // Odd lengths grow from a letter, even ones from a gap.
        for gap in [0, 1] {
            for (left, right) in (0..=centre).rev().zip(centre + gap..) {
                if right == text.len() || text[left] != text[right] {
                    break;
                }
                visit(left, right);
            }
        }
    }
}
