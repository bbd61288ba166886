class DummyHead {
    static ListNode keepOnly(ListNode node, Predicate<ListNode> isWanted) {
        // The dummy lets the first node be appended like any other.
        ListNode dummy = new ListNode(), tail = dummy;
        for (; node != null; node = node.next) {
            if (isWanted.test(node)) {
                tail.next = node;
                tail = node;
            }
        }
        tail.next = null;
        return dummy.next;
    }
}
