impl Solution {
    pub fn reverse_list(
        mut head: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
