use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn same(a: &Tree, b: &Tree) -> bool {
    let (Some(a), Some(b)) = (a, b) else {
        return a.is_none() && b.is_none();
    };
    let (a, b) = (a.borrow(), b.borrow());
    a.val == b.val && same(&a.left, &b.left) && same(&a.right, &b.right)
}

impl Solution {
    pub fn is_subtree(
        root: Option<Rc<RefCell<TreeNode>>>,
        sub_root: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        let Some(node) = &root else { return false };
        let node = node.borrow();
        // Only the search starts afresh lower down; a match never does.
        same(&root, &sub_root)
            || Self::is_subtree(node.left.clone(), sub_root.clone())
            || Self::is_subtree(node.right.clone(), sub_root)
    }
}
