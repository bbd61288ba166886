class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        int length = 0;
        for (ListNode node = head; node != null; node = node.next) length++;
        ListNode dummy = new ListNode(), tail = dummy, rest = head;
        for (int run = 0; run < length / k; run++) {
            ListNode first = rest, done = null;
            for (int i = 0; i < k; i++) {
                ListNode following = rest.next;
                rest.next = done;
                done = rest;
                rest = following;
            }
            tail.next = done;
            // The run's first node is now its last, so the next joins there.
            tail = first;
        }
        tail.next = rest;
        return dummy.next;
    }
}
