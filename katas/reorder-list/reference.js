/**
 * @param {ListNode} head
 * @return {void}
 */
function reorderList(head) {
  let slow = head;
  let fast = head.next;
  while (fast?.next) {
    slow = slow.next;
    fast = fast.next.next;
  }
  let rest = slow.next;
  slow.next = null;

  // Reversed, the back half gives up its nodes from the far end.
  let back = null;
  while (rest) {
    const following = rest.next;
    rest.next = back;
    back = rest;
    rest = following;
  }

  let front = head;
  while (back) {
    const nextFront = front.next;
    const nextBack = back.next;
    front.next = back;
    back.next = nextFront;
    front = nextFront;
    back = nextBack;
  }
}
