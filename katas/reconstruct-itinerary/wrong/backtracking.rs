fn extend(route: &mut Vec<String>, tickets: &[Vec<String>], used: &mut [bool]) -> bool {
    if route.len() > tickets.len() {
        return true;
    }
    for (index, ticket) in tickets.iter().enumerate() {
        if !used[index] && route.last() == Some(&ticket[0]) {
            used[index] = true;
            route.push(ticket[1].clone());
            if extend(route, tickets, used) {
                return true;
            }
            route.pop();
            used[index] = false;
        }
    }
    false
}

fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut route = vec!["JFK".to_owned()];
    extend(&mut route, &tickets, &mut vec![false; tickets.len()]);
    route
}
