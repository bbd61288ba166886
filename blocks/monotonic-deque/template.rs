use std::collections::VecDeque;

fn window_maxima(numbers: &[i32], k: usize) -> Vec<i32> {
    let mut falling: VecDeque<usize> = VecDeque::new();
    let mut maxima = Vec::new();
    for (i, &number) in numbers.iter().enumerate() {
        // An older item that is no larger is never needed again.
        while falling.back().is_some_and(|&last| numbers[last] <= number) {
            falling.pop_back();
        }
        falling.push_back(i);
        if falling[0] + k == i {
            falling.pop_front();
        }
        if i + 1 >= k {
            maxima.push(numbers[falling[0]]);
        }
    }
    maxima
}
