use std::cell::RefCell;
use std::rc::Rc;

fn gain(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (gain(&node.left, best), gain(&node.right, best));
    *best = (left + node.val + right).max(*best);
    // A path cannot fork, so the parent gets one arm, or none.
    (node.val + left.max(right)).max(0)
}

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        gain(&root, &mut best);
        best
    }
}
