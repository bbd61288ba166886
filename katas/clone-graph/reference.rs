use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(
        node: Option<Rc<RefCell<Node>>>,
    ) -> Option<Rc<RefCell<Node>>> {
        Some(Self::copy_of(&node?, &mut HashMap::new()))
    }

    fn copy_of(
        node: &Rc<RefCell<Node>>,
        copies: &mut HashMap<i32, Rc<RefCell<Node>>>,
    ) -> Rc<RefCell<Node>> {
        let node = node.borrow();
        if let Some(copy) = copies.get(&node.val) {
            return copy.clone();
        }
        // Recorded first, because the neighbours lead back here.
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        copies.insert(node.val, copy.clone());
        let neighbors = node
            .neighbors
            .iter()
            .map(|other| Self::copy_of(other, copies))
            .collect();
        copy.borrow_mut().neighbors = neighbors;
        copy
    }
}
