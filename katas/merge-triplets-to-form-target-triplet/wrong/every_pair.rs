fn merge_triplets(mut triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
    for j in 0..triplets.len() {
        for i in 0..j {
            let merged = [0, 1, 2].map(|k| triplets[i][k].max(triplets[j][k]));
            if (0..3).all(|k| merged[k] <= target[k]) {
                triplets[j].copy_from_slice(&merged);
            }
        }
    }
    triplets.contains(&target)
}
