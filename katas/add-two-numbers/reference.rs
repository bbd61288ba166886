impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        let mut carry = 0;
        // A carry out of the last column needs a node of its own.
        while l1.is_some() || l2.is_some() || carry > 0 {
            let mut total = carry;
            if let Some(node) = l1 {
                total += node.val;
                l1 = node.next;
            }
            if let Some(node) = l2 {
                total += node.val;
                l2 = node.next;
            }
            tail = tail.next.insert(Box::new(ListNode::new(total % 10)));
            carry = total / 10;
        }
        dummy.next
    }
}
