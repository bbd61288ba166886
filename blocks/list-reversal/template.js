/**
 * @param {ListNode | null} rest
 * @return {ListNode | null}
 */
function reverse(rest) {
  let done = null;
  while (rest) {
    // Turning the link round would lose the rest, so save it first.
    const following = rest.next;
    rest.next = done;
    done = rest;
    rest = following;
  }
  return done;
}
