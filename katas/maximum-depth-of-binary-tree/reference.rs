use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let left = Self::max_depth(node.borrow().left.clone());
        let right = Self::max_depth(node.borrow().right.clone());
        // The longest way down is this node, then its deeper subtree's.
        1 + left.max(right)
    }
}
