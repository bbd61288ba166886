/**
 * @param {(ListNode | null)[]} lists
 * @return {ListNode | null}
 */
function mergeKLists(lists) {
  const heads = new PriorityQueue((a, b) => a.val - b.val);
  for (const node of lists) {
    if (node) heads.enqueue(node);
  }
  const dummy = new ListNode();
  let tail = dummy;
  while (!heads.isEmpty()) {
    const node = heads.dequeue();
    tail.next = node;
    tail = node;
    // Only this list has a new head; the others stand as they were.
    if (node.next) heads.enqueue(node.next);
  }
  return dummy.next;
}
