/// The index of each item's next larger one.
fn next_larger(numbers: &[i32]) -> Vec<Option<usize>> {
    let mut answer = vec![None; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (i, &number) in numbers.iter().enumerate() {
        // The smallest waiting items are on top, so this one answers those.
        while let Some(&top) = waiting.last() {
            if numbers[top] >= number {
                break;
            }
            waiting.pop();
            answer[top] = Some(i);
        }
        waiting.push(i);
    }
    answer
}
