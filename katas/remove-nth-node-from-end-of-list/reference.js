/**
 * @param {ListNode | null} head
 * @param {number} n
 * @return {ListNode | null}
 */
function removeNthFromEnd(head, n) {
  const dummy = new ListNode(0, head);
  let leader = dummy;
  let follower = dummy;
  for (let i = 0; i < n; i++) leader = leader.next;
  // n nodes behind the last one is just before the one to remove.
  while (leader.next) {
    leader = leader.next;
    follower = follower.next;
  }
  follower.next = follower.next.next;
  return dummy.next;
}
