impl Solution {
    pub fn reverse_k_group(
        head: Option<Box<ListNode>>,
        k: i32,
    ) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| {
            node.next.as_deref()
        })
        .count();
        let mut dummy = ListNode::new(0);
        let (mut tail, mut rest) = (&mut dummy, head);
        for _ in 0..length / k as usize {
            // Putting each node right behind the tail reverses the run.
            for _ in 0..k {
                let mut node = rest?;
                rest = std::mem::replace(&mut node.next, tail.next.take());
                tail.next = Some(node);
            }
            for _ in 0..k {
                tail = tail.next.as_mut()?;
            }
        }
        tail.next = rest;
        dummy.next
    }
}
