use std::collections::{HashSet, VecDeque};

fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
    let (rows, columns) = (rooms.len(), rooms[0].len());
    for gate in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        if rooms[gate.0][gate.1] != 0 {
            continue;
        }
        let mut seen = HashSet::from([gate]);
        let mut queue = VecDeque::from([(gate, 0)]);
        while let Some(((r, c), steps)) = queue.pop_front() {
            rooms[r][c] = rooms[r][c].min(steps);
            for (y, x) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
                if y < rows && x < columns && rooms[y][x] != -1 && seen.insert((y, x)) {
                    queue.push_back(((y, x), steps + 1));
                }
            }
        }
    }
}
