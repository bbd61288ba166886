fn keep_only(
    mut rest: Option<Box<ListNode>>,
    is_wanted: impl Fn(&ListNode) -> bool,
) -> Option<Box<ListNode>> {
    // The dummy lets the first node be appended like any other.
    let mut dummy = ListNode::new(0);
    let mut tail = &mut dummy;
    while let Some(mut node) = rest {
        rest = node.next.take();
        if is_wanted(&node) {
            tail = tail.next.insert(node);
        }
    }
    dummy.next
}
