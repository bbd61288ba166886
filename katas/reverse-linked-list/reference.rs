impl Solution {
    pub fn reverse_list(
        mut head: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut done = None;
        while let Some(mut node) = head {
            // Turning the link round would lose the rest, so save it first.
            let following = node.next;
            node.next = done;
            (done, head) = (Some(node), following);
        }
        done
    }
}
