use std::cell::RefCell;
use std::rc::Rc;

fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let left = height(&node.borrow().left, longest);
    let right = height(&node.borrow().right, longest);
    // A path that turns here uses both sides; one going up, only one.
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
