impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut places = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().rev().enumerate() {
            for (j, b) in num2.bytes().rev().enumerate() {
                // Counting from the units, places i and j feed place i + j.
                let total = places[i + j] + (a - b'0') * (b - b'0');
                places[i + j] = total % 10;
                places[i + j + 1] += total / 10;
            }
        }
        while places.len() > 1 && places.last() == Some(&0) {
            places.pop();
        }
        places.iter().rev().map(|digit| char::from(b'0' + digit)).collect()
    }
}
