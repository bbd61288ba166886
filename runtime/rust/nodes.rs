//! The node types that solutions get unless they define their own.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

crate::node_conversions!(tree TreeNode);
crate::node_debug!(tree TreeNode);

pub mod list {
    #[derive(PartialEq, Eq, Clone, Debug)]
    pub struct ListNode {
        pub val: i32,
        pub next: Option<Box<ListNode>>,
    }

    impl ListNode {
        pub fn new(val: i32) -> Self {
            ListNode { val, next: None }
        }
    }

    crate::node_conversions!(list ListNode);
}

pub mod cyclic {
    use super::{Rc, RefCell};

    pub struct ListNode {
        pub val: i32,
        pub next: Option<Rc<RefCell<ListNode>>>,
    }

    impl ListNode {
        pub fn new(val: i32) -> Self {
            ListNode { val, next: None }
        }
    }

    crate::node_conversions!(cyclic ListNode);
    crate::node_debug!(cyclic ListNode);
}

pub mod graph {
    use super::{Rc, RefCell};

    pub struct Node {
        pub val: i32,
        pub neighbors: Vec<Rc<RefCell<Node>>>,
    }

    impl Node {
        pub fn new(val: i32) -> Self {
            Node { val, neighbors: Vec::new() }
        }
    }

    crate::node_conversions!(graph Node);
}

pub mod random {
    use super::{Rc, RefCell};

    pub struct Node {
        pub val: i32,
        pub next: Option<Rc<RefCell<Node>>>,
        pub random: Option<Rc<RefCell<Node>>>,
    }

    impl Node {
        pub fn new(val: i32) -> Self {
            Node { val, next: None, random: None }
        }
    }

    crate::node_conversions!(random Node);
}
