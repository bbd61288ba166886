use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut onward: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in tickets.iter().rev() {
            onward.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let (mut stack, mut route) = (vec!["JFK"], Vec::new());
        while let Some(airport) = stack.last() {
            match onward.get_mut(airport).and_then(Vec::pop) {
                Some(next) => stack.push(next),
                // Stuck: this airport comes last of all that are not yet in
                // the route.
                None => route.extend(stack.pop().map(String::from)),
            }
        }
        route.reverse();
        route
    }
}
