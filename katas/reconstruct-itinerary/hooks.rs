use std::collections::HashMap;

fn tickets_for(rng: &mut Rng, journey: &[String]) -> (Vec<Vec<String>>,) {
    let mut tickets: Vec<_> = journey.windows(2).map(<[String]>::to_vec).collect();
    rng.shuffle(&mut tickets);
    (tickets,)
}

/// Extends the journey at random among the airports, which must not all be equal.
fn wander(rng: &mut Rng, journey: &mut Vec<String>, airports: &[String], flights: usize) {
    while journey.len() <= flights {
        let next = rng.pick(airports);
        if journey.last() != Some(&next) {
            journey.push(next);
        }
    }
}

fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<String>>,) {
    let mut airports = vec!["JFK".to_owned()];
    airports.extend((0..rng.int(2, 3 + size / 4)).map(|_| rng.string(3, "AJKZ")));
    let mut journey = vec!["JFK".to_owned()];
    wander(rng, &mut journey, &airports, size.min(300));
    tickets_for(rng, &journey)
}

/// The smallest first flight leads into a tangle from which there is no way back.
fn tempting_one_way(rng: &mut Rng, size: usize) -> (Vec<Vec<String>>,) {
    let airports: Vec<String> = ('A'..='H').map(|letter| format!("AA{letter}")).collect();
    let mut journey = ["JFK", "ZRH", "JFK"].map(String::from).to_vec();
    wander(rng, &mut journey, &airports, size);
    tickets_for(rng, &journey)
}

fn validate(tickets: Vec<Vec<String>>) -> bool {
    let mut onward: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut surplus = HashMap::from([("JFK", -1)]);
    for ticket in &tickets {
        let [from, to] = &ticket[..] else { return false };
        if from == to || from.len() != 3 || to.len() != 3 {
            return false;
        }
        onward.entry(from).or_default().push(to);
        *surplus.entry(from).or_default() += 1;
        *surplus.entry(to).or_default() -= 1;
    }
    let mut stack = vec!["JFK"];
    while let Some(airport) = stack.pop() {
        stack.extend(onward.remove(airport).unwrap_or_default());
    }
    onward.is_empty() && surplus.values().all(|&departures| departures <= 0)
}
