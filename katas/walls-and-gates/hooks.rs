fn scatter(rng: &mut Rng, rows: usize, columns: usize, walls: f64, gates: f64) -> Vec<Vec<i32>> {
    let mut cell = || {
        if rng.chance(walls) {
            -1
        } else if rng.chance(gates) {
            0
        } else {
            i32::MAX
        }
    };
    (0..rows).map(|_| (0..columns).map(|_| cell()).collect()).collect()
}

fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let size = size.min(250);
    let (rows, columns) = (rng.int(size.div_ceil(2), size), rng.int(size.div_ceil(2), size));
    let (walls, gates) = (rng.pick(&[0.1, 0.25, 0.4]), rng.pick(&[0.05, 0.1, 0.2]));
    (scatter(rng, rows, columns, walls, gates),)
}

fn many_gates(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    (scatter(rng, size, size, 0.0, 0.3),)
}

fn corridor(_rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let mut rooms = vec![vec![i32::MAX; size]; size];
    for r in (1..size).step_by(2) {
        rooms[r].fill(-1);
        rooms[r][if r % 4 == 1 { size - 1 } else { 0 }] = i32::MAX;
    }
    rooms[0][0] = 0;
    (rooms,)
}

fn validate(rooms: Vec<Vec<i32>>) -> bool {
    rooms.iter().flatten().all(|cell| [-1, 0, i32::MAX].contains(cell))
}
