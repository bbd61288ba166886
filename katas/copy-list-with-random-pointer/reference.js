/**
 * @param {_Node | null} head
 * @return {_Node | null}
 */
function copyRandomList(head) {
  const copies = new Map();
  for (let node = head; node; node = node.next) {
    copies.set(node, new _Node(node.val));
  }
  // Every node has its copy by now, so a link may point ahead.
  for (const [node, copy] of copies) {
    copy.next = copies.get(node.next) ?? null;
    copy.random = copies.get(node.random) ?? null;
  }
  return copies.get(head) ?? null;
}
