fn count_routes(blocked: &[Vec<bool>]) -> u64 {
    let n = blocked[0].len();
    let mut routes = vec![0; n];
    routes[0] = 1;
    for row in blocked {
        for (column, &wall) in row.iter().enumerate() {
            if wall {
                routes[column] = 0;
            } else if column > 0 {
                // The old entry is the cell above; add the left one.
                routes[column] += routes[column - 1];
            }
        }
    }
    routes[n - 1]
}
