class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head, fast = head.next;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode rest = slow.next, back = null;
        slow.next = null;

        // Reversed, the back half gives up its nodes from the far end.
        while (rest != null) {
            ListNode following = rest.next;
            rest.next = back;
            back = rest;
            rest = following;
        }

        ListNode front = head;
        while (back != null) {
            ListNode nextFront = front.next, nextBack = back.next;
            front.next = back;
            back.next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
}
