use std::cell::RefCell;
use std::rc::Rc;

fn fold(
    tree: &Option<Rc<RefCell<TreeNode>>>,
    empty: i32,
    combine: &impl Fn(i32, i32, i32) -> i32,
) -> i32 {
    let Some(node) = tree else { return empty };
    let node = node.borrow();
    // Trust the recursion for both children; only this node is left to do.
    let left = fold(&node.left, empty, combine);
    let right = fold(&node.right, empty, combine);
    combine(node.val, left, right)
}
