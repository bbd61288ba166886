class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        Comparator<ListNode> byValue = Comparator.comparingInt(it -> it.val);
        Queue<ListNode> heads = new PriorityQueue<>(byValue);
        for (ListNode node : lists) {
            if (node != null) heads.add(node);
        }
        ListNode dummy = new ListNode(), tail = dummy;
        while (!heads.isEmpty()) {
            ListNode node = heads.poll();
            tail.next = node;
            tail = node;
            // Only this list has a new head; the others stand as they were.
            if (node.next != null) heads.add(node.next);
        }
        return dummy.next;
    }
}
