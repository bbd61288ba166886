use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let step =
            |node: Option<Rc<RefCell<ListNode>>>| node?.borrow().next.clone();
        let (mut slow, mut fast) = (step(head.clone()), step(step(head)));
        while let (Some(a), Some(b)) = (&slow, &fast) {
            if Rc::ptr_eq(a, b) {
                return true;
            }
            (slow, fast) = (step(slow), step(step(fast)));
        }
        false
    }
}
