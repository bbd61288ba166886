/**
 * @param {ListNode | null} l1
 * @param {ListNode | null} l2
 * @return {ListNode | null}
 */
function addTwoNumbers(l1, l2) {
  const dummy = new ListNode();
  let tail = dummy;
  let carry = 0;
  // A carry out of the last column needs a node of its own.
  while (l1 || l2 || carry) {
    const total = (l1?.val ?? 0) + (l2?.val ?? 0) + carry;
    l1 = l1?.next;
    l2 = l2?.next;
    tail.next = new ListNode(total % 10);
    tail = tail.next;
    carry = Math.floor(total / 10);
  }
  return dummy.next;
}
