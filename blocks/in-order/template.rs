use std::cell::RefCell;
use std::rc::Rc;

fn in_order(mut node: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let (mut values, mut stack) = (Vec::new(), Vec::new());
    loop {
        while let Some(parent) = node {
            node = parent.borrow().left.clone();
            stack.push(parent);
        }
        // Its left side is done, so its turn has come.
        let Some(top) = stack.pop() else { return values };
        values.push(top.borrow().val);
        node = top.borrow().right.clone();
    }
}
