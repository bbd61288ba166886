use std::collections::HashMap;

fn well_nested(text: &str, closer_of: &HashMap<char, char>) -> bool {
    // What opened last must close first, so its closer is on top.
    let mut expected = Vec::new();
    for symbol in text.chars() {
        if let Some(&closer) = closer_of.get(&symbol) {
            expected.push(closer);
        } else if expected.pop() != Some(symbol) {
            return false;
        }
    }
    expected.is_empty()
}
