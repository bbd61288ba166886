impl Solution {
    pub fn remove_nth_from_end(
        head: Option<Box<ListNode>>,
        n: i32,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode { val: 0, next: head };
        // A reading leader and a writing follower cannot borrow the list
        // together, so count first.
        let length = std::iter::successors(dummy.next.as_deref(), |node| {
            node.next.as_deref()
        })
        .count();
        let mut before = &mut dummy;
        for _ in n as usize..length {
            before = before.next.as_mut()?;
        }
        before.next = before.next.take()?.next;
        dummy.next
    }
}
