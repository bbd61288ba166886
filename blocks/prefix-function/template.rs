fn borders(text: &[u8]) -> Vec<usize> {
    let mut border = vec![0; text.len()];
    for i in 1..text.len() {
        let mut length = border[i - 1];
        while length > 0 && text[i] != text[length] {
            // The next shorter border is this border's own longest.
            length = border[length - 1];
        }
        if text[i] == text[length] {
            length += 1;
        }
        border[i] = length;
    }
    border
}
