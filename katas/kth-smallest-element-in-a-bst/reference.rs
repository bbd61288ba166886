use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(
        root: Option<Rc<RefCell<TreeNode>>>,
        mut k: i32,
    ) -> i32 {
        let (mut stack, mut next) = (Vec::new(), root);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                stack.push(node);
            }
            let node = stack.pop().expect("the tree has k nodes");
            k -= 1;
            if k == 0 {
                return node.borrow().val;
            }
            next = node.borrow().right.clone();
        }
    }
}
