use std::iter::successors;
use std::mem::replace;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        // fast could not read while slow may write, so count instead.
        let nodes = successors(head.as_ref(), |node| node.next.as_ref());
        let half = nodes.count().div_ceil(2);
        let mut slow = &mut *head;
        for _ in 0..half {
            slow = &mut slow.as_mut().unwrap().next;
        }
        let (mut rest, mut back) = (slow.take(), None);

        // Reversed, the back half gives up its nodes from the far end.
        while let Some(mut node) = rest {
            rest = replace(&mut node.next, back);
            back = Some(node);
        }

        let mut front = head;
        while let Some(mut node) = back {
            let before = front.as_mut().unwrap();
            back = replace(&mut node.next, before.next.take());
            front = &mut before.next.insert(node).next;
        }
    }
}
