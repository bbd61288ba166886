use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let step = |node: Link| node?.borrow().next.clone();
        let (mut slow, mut fast) = (step(head.clone()), step(step(head)));
        while let (Some(a), Some(b)) = (&slow, &fast) {
            if Rc::ptr_eq(a, b) {
                return true;
            }
            // In a loop, fast gains one node a turn, so it cannot skip slow.
            (slow, fast) = (step(slow), step(step(fast)));
        }
        false
    }
}
