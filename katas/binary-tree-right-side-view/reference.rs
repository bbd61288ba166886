use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        let mut level = Vec::from_iter(root);
        // A level runs from left to right, so its last hides the rest.
        while let Some(last) = level.last() {
            view.push(last.borrow().val);
            let mut below = Vec::new();
            for node in level {
                below.extend(node.borrow().left.clone());
                below.extend(node.borrow().right.clone());
            }
            level = below;
        }
        view
    }
}
