use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Shared = Rc<RefCell<Node>>;
type Copies = HashMap<*const RefCell<Node>, Shared>;

fn clone(node: &Shared, copies: &mut Copies) -> Shared {
    if let Some(copy) = copies.get(&Rc::as_ptr(node)) {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(Node::new(node.borrow().val)));
    // Recorded before any link is followed, so that a cycle finds it.
    copies.insert(Rc::as_ptr(node), Rc::clone(&copy));
    for other in &node.borrow().neighbors {
        let neighbor = clone(other, copies);
        copy.borrow_mut().neighbors.push(neighbor);
    }
    copy
}
