/**
 * @param {number[]} cards
 * @param {number} size
 * @return {boolean}
 */
function splitsIntoRuns(cards, size) {
  const left = new Map();
  for (const card of cards) left.set(card, (left.get(card) ?? 0) + 1);
  cards.sort((a, b) => a - b);
  for (const first of cards) {
    if (left.get(first) === 0) continue;
    // The smallest card has no choice: it must begin a run.
    for (let card = first; card < first + size; card++) {
      if (!left.get(card)) return false;
      left.set(card, left.get(card) - 1);
    }
  }
  return true;
}
