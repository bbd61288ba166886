/**
 * @param {ListNode | null} head
 * @return {boolean}
 */
function hasCycle(head) {
  let slow = head;
  let fast = head;
  while (fast?.next) {
    // In a loop, fast gains one node a turn, so it cannot skip slow.
    slow = slow.next;
    fast = fast.next.next;
    if (slow === fast) return true;
  }
  return false;
}
