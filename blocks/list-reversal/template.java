class ListReversal {
    static ListNode reverse(ListNode rest) {
        ListNode done = null;
        while (rest != null) {
            // Turning the link round would lose the rest, so save it first.
            ListNode following = rest.next;
            rest.next = done;
            done = rest;
            rest = following;
        }
        return done;
    }
}
