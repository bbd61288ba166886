class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode done = null;
        while (head != null) {
            // Turning the link round would lose the rest, so save it first.
            ListNode following = head.next;
            head.next = done;
            done = head;
            head = following;
        }
        return done;
    }
}
