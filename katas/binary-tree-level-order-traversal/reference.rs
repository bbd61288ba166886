use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while !queue.is_empty() {
            let mut level = Vec::new();
            // Right now the queue holds one whole level, and nothing else.
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                let node = node.borrow();
                level.push(node.val);
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            levels.push(level);
        }
        levels
    }
}
