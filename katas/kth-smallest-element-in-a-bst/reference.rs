use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(
        root: Option<Rc<RefCell<TreeNode>>>,
        mut k: i32,
    ) -> i32 {
        let mut stack = Vec::new();
        let mut node = root;
        loop {
            while let Some(parent) = node {
                node = parent.borrow().left.clone();
                stack.push(parent);
            }
            // Its left side is done, so it is the smallest not yet counted.
            let smallest = stack.pop().expect("the tree has k nodes");
            k -= 1;
            if k == 0 {
                return smallest.borrow().val;
            }
            node = smallest.borrow().right.clone();
        }
    }
}
