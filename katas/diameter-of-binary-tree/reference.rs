use std::cell::RefCell;
use std::rc::Rc;

fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) =
        (height(&node.left, longest), height(&node.right, longest));
    *longest = (left + right).max(*longest);
    1 + left.max(right)
}

impl Solution {
    pub fn diameter_of_binary_tree(
        root: Option<Rc<RefCell<TreeNode>>>,
    ) -> i32 {
        let mut longest = 0;
        height(&root, &mut longest);
        longest
    }
}
