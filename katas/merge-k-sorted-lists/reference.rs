use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(
        mut lists: Vec<Option<Box<ListNode>>>,
    ) -> Option<Box<ListNode>> {
        let mut heads = BinaryHeap::new();
        for (index, list) in lists.iter().enumerate() {
            if let Some(node) = list {
                heads.push(Reverse((node.val, index)));
            }
        }
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let Some(Reverse((_, index))) = heads.pop() {
            let mut node = lists[index].take()?;
            lists[index] = node.next.take();
            tail = tail.next.insert(node);
            // Only this list has a new head; the others stand as they were.
            if let Some(next) = &lists[index] {
                heads.push(Reverse((next.val, index)));
            }
        }
        dummy.next
    }
}
