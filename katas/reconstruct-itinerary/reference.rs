use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        // Sorted backwards, so that pop gives the smallest.
        tickets.sort_unstable_by(|a, b| b.cmp(a));
        let mut onward: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in &tickets {
            onward.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let (mut stack, mut route) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = stack.last() {
            if let Some(target) = onward.get_mut(airport).and_then(Vec::pop) {
                stack.push(target);
            } else {
                // Stuck, so this is the last stop of those not yet placed.
                route.push(airport.to_string());
                stack.pop();
            }
        }
        route.reverse();
        route
    }
}
