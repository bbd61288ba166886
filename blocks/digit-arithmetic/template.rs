/// The least significant digit comes first.
fn add(first: &[u8], second: &[u8]) -> Vec<u8> {
    let (mut digits, mut carry) = (Vec::new(), 0);
    for i in 0..first.len().max(second.len()) {
        let (a, b) = (first.get(i), second.get(i));
        let total = a.unwrap_or(&0) + b.unwrap_or(&0) + carry;
        digits.push(total % 10);
        carry = total / 10;
    }
    // A last carry needs a place of its own.
    if carry > 0 {
        digits.push(carry);
    }
    digits
}
