/**
 * @param {ListNode | null} node
 * @param {(node: ListNode) => boolean} isWanted
 * @return {ListNode | null}
 */
function keepOnly(node, isWanted) {
  // The dummy lets the first node be appended like any other.
  const dummy = new ListNode();
  let tail = dummy;
  for (; node; node = node.next) {
    if (isWanted(node)) {
      tail.next = node;
      tail = node;
    }
  }
  tail.next = null;
  return dummy.next;
}
