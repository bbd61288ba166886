use std::iter::successors;

impl Solution {
    pub fn remove_nth_from_end(
        head: Option<Box<ListNode>>,
        n: i32,
    ) -> Option<Box<ListNode>> {
        // A leader cannot read while the follower may write, so count first.
        let nodes = successors(head.as_ref(), |node| node.next.as_ref());
        let length = nodes.count();
        let mut dummy = ListNode { val: 0, next: head };
        let mut follower = &mut dummy;
        // n nodes behind the last one is just before the one to remove.
        for _ in 0..length - n as usize {
            follower = follower.next.as_mut()?;
        }
        follower.next = follower.next.take()?.next;
        dummy.next
    }
}
