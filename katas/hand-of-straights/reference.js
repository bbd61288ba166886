/**
 * @param {number[]} hand
 * @param {number} groupSize
 * @return {boolean}
 */
function isNStraightHand(hand, groupSize) {
  const counts = new Map();
  for (const card of hand) counts.set(card, (counts.get(card) ?? 0) + 1);
  hand.sort((a, b) => a - b);
  for (const first of hand) {
    // Nothing lower is left, so each of these cards begins a group.
    const groups = counts.get(first);
    if (groups === 0) continue;
    for (let card = first; card < first + groupSize; card++) {
      const left = (counts.get(card) ?? 0) - groups;
      if (left < 0) return false;
      counts.set(card, left);
    }
  }
  return true;
}
