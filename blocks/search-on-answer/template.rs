fn least_speed(jobs: &[u64], hours: u64) -> u64 {
    let is_enough = |speed: u64| {
        jobs.iter().map(|job| job.div_ceil(speed)).sum::<u64>() <= hours
    };
    // high is always enough, and nothing below low is.
    let (mut low, mut high) = (1, *jobs.iter().max().unwrap());
    while low < high {
        let middle = low + (high - low) / 2;
        if is_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
