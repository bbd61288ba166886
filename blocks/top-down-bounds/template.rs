use std::cell::RefCell;
use std::rc::Rc;

/// Start with `i64::MIN` and `i64::MAX`, which no value can equal.
fn fits(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    // Each step down tightens one bound, and hands on the other.
    low < value
        && value < high
        && fits(&node.left, low, value)
        && fits(&node.right, value, high)
}
