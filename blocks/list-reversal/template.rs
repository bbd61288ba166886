fn reverse(mut rest: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let mut done = None;
    while let Some(mut node) = rest {
        // Turning the link round would lose the rest, so save it first.
        let following = node.next;
        node.next = done;
        (done, rest) = (Some(node), following);
    }
    done
}
