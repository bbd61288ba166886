/**
 * @param {ListNode | null} head
 * @param {number} k
 * @return {ListNode | null}
 */
function reverseKGroup(head, k) {
  let length = 0;
  for (let node = head; node; node = node.next) length++;
  const dummy = new ListNode();
  let tail = dummy;
  let rest = head;
  for (let run = 0; run < Math.floor(length / k); run++) {
    const first = rest;
    let done = null;
    for (let i = 0; i < k; i++) {
      const following = rest.next;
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
