fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
    let smallest = |query: &i32| {
        let holding = intervals.iter().filter(|ends| (ends[0]..=ends[1]).contains(query));
        holding.map(|ends| ends[1] - ends[0] + 1).min().unwrap_or(-1)
    };
    queries.iter().map(smallest).collect()
}
