use std::cell::RefCell;
use std::rc::Rc;

fn levels(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
    let mut rows = Vec::new();
    let mut level = Vec::from_iter(root);
    while !level.is_empty() {
        rows.push(level.iter().map(|node| node.borrow().val).collect());
        // One level's children, taken in order, are the next level.
        let mut below = Vec::new();
        for node in level {
            below.extend(node.borrow().left.clone());
            below.extend(node.borrow().right.clone());
        }
        level = below;
    }
    rows
}
