impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        // The dummy lets the first node be appended like any other.
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let (Some(a), Some(b)) = (&list1, &list2) {
            let list = if a.val <= b.val { &mut list1 } else { &mut list2 };
            let mut node = list.take().unwrap();
            *list = node.next.take();
            tail = tail.next.insert(node);
        }
        tail.next = list1.or(list2);
        dummy.next
    }
}
