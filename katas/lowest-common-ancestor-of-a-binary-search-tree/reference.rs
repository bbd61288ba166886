use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let (low, high) = (p.min(q), p.max(q));
        let mut node = root?;
        loop {
            let value = node.borrow().val;
            // A value outside the range has both p and q on one side of it.
            let child = if value > high {
                node.borrow().left.clone()
            } else if value < low {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
    }
}
