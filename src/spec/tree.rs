//! Binary trees, between their level-order form and an arena that is easy to walk.

use crate::value::Value;

#[derive(Clone)]
pub struct Node {
    pub value: Value,
    /// Left and right, as indices of later nodes.
    pub children: [Option<usize>; 2],
}

/// The nodes in level order, so the root is first. `None` if a value has no parent.
pub fn nodes(written: &Value) -> Option<Vec<Node>> {
    let mut nodes: Vec<Node> = Vec::new();
    for (position, value) in written.items().iter().enumerate() {
        if *value == Value::Null {
            continue;
        }
        if let Some(slot) = position.checked_sub(1) {
            let index = nodes.len();
            nodes.get_mut(slot / 2)?.children[slot % 2] = Some(index);
        }
        nodes.push(Node { value: value.clone(), children: [None; 2] });
    }
    Some(nodes)
}

/// The level-order form of the tree below `root`.
pub fn written(nodes: &[Node], root: Option<usize>) -> Value {
    let mut order = vec![root];
    let mut values = Vec::new();
    while let Some(&slot) = order.get(values.len()) {
        values.push(slot.map_or(Value::Null, |index| nodes[index].value.clone()));
        order.extend(slot.into_iter().flat_map(|index| nodes[index].children));
    }
    while values.pop_if(|last| *last == Value::Null).is_some() {}
    Value::List(values)
}

pub fn in_order(nodes: &[Node]) -> Vec<&Value> {
    let mut values = Vec::new();
    let mut ancestors = Vec::new();
    let mut next = nodes.first();
    loop {
        while let Some(node) = next {
            ancestors.push(node);
            next = node.children[0].map(|left| &nodes[left]);
        }
        let Some(node) = ancestors.pop() else { return values };
        values.push(&node.value);
        next = node.children[1].map(|right| &nodes[right]);
    }
}
