impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let length = std::iter::successors(head.as_deref(), |node| {
            node.next.as_deref()
        })
        .count();
        let mut cut = &mut *head;
        for _ in 0..length.div_ceil(2) {
            cut = &mut cut.as_mut().unwrap().next;
        }
        let (mut rest, mut back) = (cut.take(), None);
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, back);
            back = Some(node);
        }
        let mut front = head;
        while let Some(mut node) = back {
            let before = front.as_mut().unwrap();
            back = std::mem::replace(&mut node.next, before.next.take());
            front = &mut before.next.insert(node).next;
        }
    }
}
