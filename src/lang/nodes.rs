//! The node types that LeetCode defines for a solution.

use crate::spec::{Signature, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeType {
    List,
    Tree,
    Graph,
    Random,
}

impl NodeType {
    pub fn of(ty: &Type) -> Option<Self> {
        match ty {
            Type::LinkedList | Type::CyclicList => Some(Self::List),
            Type::Tree | Type::TreeNode => Some(Self::Tree),
            Type::Graph => Some(Self::Graph),
            Type::RandomList => Some(Self::Random),
            _ => None,
        }
    }

    /// Those that a starter defines.
    pub fn used_by(signature: &Signature) -> Vec<Self> {
        let types = [Type::LinkedList, Type::CyclicList, Type::Tree, Type::Graph, Type::RandomList];
        let mut used: Vec<_> =
            types.iter().filter(|ty| signature.uses(ty)).filter_map(Self::of).collect();
        used.dedup();
        used
    }

    /// Those that a solution gets unless it defines them. Lists and trees are there in every kata.
    pub fn ambient(signature: &Signature) -> Vec<Self> {
        let node = Self::used_by(signature).into_iter().find(|node| node.name() == "Node");
        [Self::List, Self::Tree].into_iter().chain(node).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
            Self::Graph | Self::Random => "Node",
        }
    }

    pub fn links(self) -> &'static [&'static str] {
        match self {
            Self::List => &["next"],
            Self::Tree => &["left", "right"],
            Self::Graph => &["neighbors"],
            Self::Random => &["next", "random"],
        }
    }
}
