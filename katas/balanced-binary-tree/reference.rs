use std::cell::RefCell;
use std::rc::Rc;

/// None if unbalanced anywhere, so one pass both measures and checks.
fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<i32> {
    let Some(node) = tree else { return Some(0) };
    let node = node.borrow();
    let (left, right) = (height(&node.left)?, height(&node.right)?);
    ((left - right).abs() <= 1).then_some(1 + left.max(right))
}

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        height(&root).is_some()
    }
}
