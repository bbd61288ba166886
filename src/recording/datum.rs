//! A variable's value at one step.

use serde_json::{Map, Value as Json, json};

use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Plain(Value),
    /// What has no value to write, such as an iterator, or what lies beyond the limits.
    Text(String),
    /// `size` may be more than is listed.
    Items {
        is_set: bool,
        items: Vec<Datum>,
        size: usize,
    },
    Map {
        entries: Vec<(Datum, Datum)>,
        size: usize,
    },
    Chain {
        nodes: Vec<Node>,
        end: End,
    },
    /// In level order, as LeetCode writes it.
    Tree {
        slots: Vec<Option<Node>>,
        is_cut: bool,
    },
    /// One node, and the neighbours of all that it reaches.
    Graph {
        node: Node,
        rows: Value,
    },
    Object {
        class: String,
        fields: Vec<(String, Datum)>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The same node has the same one throughout a recording.
    pub id: usize,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Null,
    /// The last node leads to the one at this index.
    Cycle(usize),
    Cut,
}

impl Datum {
    /// The node that a variable with this value points at.
    pub fn first_node(&self) -> Option<&Node> {
        match self {
            Self::Chain { nodes, .. } => nodes.first(),
            Self::Tree { slots, .. } => slots.first()?.as_ref(),
            Self::Graph { node, .. } => Some(node),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Plain(value) = self { value.as_int() } else { None }
    }

    /// The items of a list; empty for anything else.
    pub fn items(&self) -> &[Datum] {
        if let Self::Items { is_set: false, items, .. } = self { items } else { &[] }
    }

    /// As LeetCode writes it. A map and an object are JSON objects.
    pub fn json(&self) -> Json {
        match self {
            Self::Plain(value) | Self::Graph { rows: value, .. } => json!(value),
            Self::Text(text) => json!(text),
            Self::Items { items, .. } => items.iter().map(Self::json).collect(),
            Self::Chain { nodes, .. } => nodes.iter().map(|node| json!(node.value)).collect(),
            Self::Tree { slots, .. } => {
                slots.iter().map(|it| json!(it.as_ref().map(|it| &it.value))).collect()
            }
            Self::Object { fields, .. } => {
                fields.iter().map(|(name, it)| (name, it.json())).collect()
            }
            Self::Map { entries, .. } => {
                let key = |key: Json| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
                Json::Object(Map::from_iter(entries.iter().map(|(k, v)| (key(k.json()), v.json()))))
            }
        }
    }

    /// What kind of thing it is, which nodes it has, and whether it is whole.
    pub fn shape(&self) -> Json {
        match self {
            Self::Plain(_) => json!({ "kind": "value" }),
            Self::Text(_) => json!({ "kind": "text" }),
            Self::Items { is_set, items, size } => {
                let mut shape =
                    json!({ "kind": if *is_set { "set" } else { "list" }, "size": size });
                let nodes = Vec::from_iter(items.iter().map(|it| Some(it.first_node()?.id)));
                if nodes.iter().any(Option::is_some) {
                    shape["nodes"] = json!(nodes);
                }
                shape
            }
            Self::Map { size, .. } => json!({ "kind": "map", "size": size }),
            Self::Chain { nodes, end } => {
                let cycle = if let End::Cycle(index) = end { Some(index) } else { None };
                let nodes = Vec::from_iter(nodes.iter().map(|node| node.id));
                json!({ "kind": "linked-list", "nodes": nodes, "cycle": cycle, "cut": *end == End::Cut })
            }
            Self::Tree { slots, is_cut } => {
                let nodes = Vec::from_iter(slots.iter().map(|slot| Some(slot.as_ref()?.id)));
                json!({ "kind": "tree", "nodes": nodes, "cut": is_cut })
            }
            Self::Graph { node, .. } => {
                json!({ "kind": "graph", "nodes": [node.id], "val": node.value })
            }
            Self::Object { class, .. } => json!({ "kind": "object", "class": class }),
        }
    }
}
