//! Random values of the types that point into themselves or into another argument.

use std::collections::BTreeSet;

use crate::runtime::random::Rng;
use crate::value::Value;

pub fn some_node(rng: &mut Rng, tree: &Value) -> Value {
    let nodes: Vec<&Value> = tree.items().iter().filter(|node| **node != Value::Null).collect();
    if nodes.is_empty() { Value::Null } else { rng.pick(&nodes).clone() }
}

pub fn cycle_position(rng: &mut Rng, list: &Value) -> Value {
    let last = list.items().len() as i64 - 1;
    let anywhere = rng.int(-1, last);
    Value::Int(rng.pick(&[-1, -1, last.min(0), last, anywhere, anywhere]))
}

pub fn random_list(rng: &mut Rng, values: Vec<Value>) -> Value {
    let (count, unset) = (values.len(), rng.pick(&[0.0, 0.3, 0.7]));
    let pair = |value| {
        let target =
            if rng.chance(unset) { Value::Null } else { Value::Int(rng.below(count) as i64) };
        Value::List(vec![value, target])
    };
    Value::List(values.into_iter().map(pair).collect())
}

/// A path or a random spanning tree, with anything from no further edges to nearly all.
pub fn graph(rng: &mut Rng, count: usize) -> Value {
    let mut labels: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut labels);
    let is_path = rng.chance(0.25);
    let mut edges: Vec<(usize, usize)> = (1..count)
        .map(|at| (labels[at], labels[if is_path { at - 1 } else { rng.below(at) }]))
        .collect();
    let further = rng.pick(&[0, count.min(1), count, count * count.min(100)]);
    edges.extend((0..further).map(|_| (rng.below(count), rng.below(count))));
    let mut neighbours = vec![BTreeSet::new(); count];
    for (a, b) in edges.into_iter().filter(|(a, b)| a != b) {
        neighbours[a].insert(b as i64 + 1);
        neighbours[b].insert(a as i64 + 1);
    }
    let row = |labels: BTreeSet<i64>| Value::List(labels.into_iter().map(Value::Int).collect());
    Value::List(neighbours.into_iter().map(row).collect())
}
