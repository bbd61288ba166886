/**
 * @param {ListNode | null} head
 * @return {ListNode | null}
 */
function reverseList(head) {
  let done = null;
  while (head) {
    // Turning the link round would lose the rest, so save it first.
    const following = head.next;
    head.next = done;
    done = head;
    head = following;
  }
  return done;
}
