use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Shared = Rc<RefCell<Node>>;
type Copies = HashMap<*const RefCell<Node>, Shared>;

fn copy_of(original: &Shared, copies: &mut Copies) -> Shared {
    if let Some(copy) = copies.get(&Rc::as_ptr(original)) {
        return copy.clone();
    }
    let copy = Rc::new(RefCell::new(Node::new(original.borrow().val)));
    // Recorded first, because the neighbours lead back here.
    copies.insert(Rc::as_ptr(original), copy.clone());
    for other in &original.borrow().neighbors {
        let neighbor = copy_of(other, copies);
        copy.borrow_mut().neighbors.push(neighbor);
    }
    copy
}

impl Solution {
    pub fn clone_graph(node: Option<Shared>) -> Option<Shared> {
        node.map(|node| copy_of(&node, &mut HashMap::new()))
    }
}
