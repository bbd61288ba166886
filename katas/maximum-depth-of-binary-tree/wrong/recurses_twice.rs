fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
    let Some(node) = root else { return 0 };
    let node = node.borrow();
    if max_depth(node.left.clone()) > max_depth(node.right.clone()) {
        1 + max_depth(node.left.clone())
    } else {
        1 + max_depth(node.right.clone())
    }
}
