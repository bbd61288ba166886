use std::cell::RefCell;
use std::rc::Rc;

fn best_path(root: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let mut best = i32::MIN;
    arm(root, &mut best);
    best
}

fn arm(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (arm(&node.left, best), arm(&node.right, best));
    // Record both arms, but return one: a path cannot fork.
    *best = (left + node.val + right).max(*best);
    (node.val + left.max(right)).max(0)
}
