impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let n = points.len();
        let mut cheapest = vec![i32::MAX; n];
        cheapest[0] = 0;
        let mut in_tree = vec![false; n];
        let mut total = 0;
        for _ in 0..n {
            // The cheapest wire out of the tree is always safe to take.
            let outside = (0..n).filter(|&i| !in_tree[i]);
            let nearest = outside.min_by_key(|&i| cheapest[i]).unwrap();
            in_tree[nearest] = true;
            total += cheapest[nearest];
            let (x, y) = (points[nearest][0], points[nearest][1]);
            for (i, point) in points.iter().enumerate() {
                let wire = (x - point[0]).abs() + (y - point[1]).abs();
                cheapest[i] = cheapest[i].min(wire);
            }
        }
        total
    }
}
