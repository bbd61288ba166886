use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::successors;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn copy_random_list(head: Link) -> Link {
        let nodes = successors(head.clone(), |at| at.borrow().next.clone());
        let mut copies = HashMap::new();
        for node in nodes.clone() {
            let copy = Node::new(node.borrow().val);
            copies.insert(Rc::as_ptr(&node), Rc::new(RefCell::new(copy)));
        }
        let copy_of = |link: &Link| {
            link.as_ref().map(|node| copies[&Rc::as_ptr(node)].clone())
        };
        // Every node has its copy by now, so a link may point ahead.
        for node in nodes {
            let mut copy = copies[&Rc::as_ptr(&node)].borrow_mut();
            copy.next = copy_of(&node.borrow().next);
            copy.random = copy_of(&node.borrow().random);
        }
        copy_of(&head)
    }
}
