/**
 * @param {number[]} items
 * @param {(item: number) => boolean} wanted
 * @return {number}
 */
function keepIf(items, wanted) {
  let write = 0;
  for (let read = 0; read < items.length; read++) {
    // write never passes read, so nothing unread is lost.
    if (wanted(items[read])) items[write++] = items[read];
  }
  return write;
}
