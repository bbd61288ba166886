use std::cell::RefCell;
use std::rc::Rc;

/// low and high stand for all the ancestors, not just the parent.
fn fits(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    low < value
        && value < high
        && fits(&node.left, low, value)
        && fits(&node.right, value, high)
}

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        // 64 bits, since a node may hold either 32-bit limit.
        fits(&root, i64::MIN, i64::MAX)
    }
}
