use std::iter::successors;
use std::mem::replace;

impl Solution {
    pub fn reverse_k_group(
        head: Option<Box<ListNode>>,
        k: i32,
    ) -> Option<Box<ListNode>> {
        let nodes = successors(head.as_ref(), |node| node.next.as_ref());
        let length = nodes.count();
        let mut dummy = ListNode::new(0);
        let (mut tail, mut rest) = (&mut dummy, head);
        for _ in 0..length / k as usize {
            let mut done = None;
            for _ in 0..k {
                let mut node = rest?;
                rest = replace(&mut node.next, done);
                done = Some(node);
            }
            tail.next = done;
            // The run's first node is now its last, so the next joins there.
            for _ in 0..k {
                tail = tail.next.as_mut()?;
            }
        }
        tail.next = rest;
        dummy.next
    }
}
