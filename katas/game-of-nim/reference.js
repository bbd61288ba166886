/**
 * @param {number[]} piles
 * @return {boolean}
 */
function nimGame(piles) {
  const nimSum = piles.reduce((sum, pile) => sum ^ pile, 0);
  // Every move spoils an XOR of 0; from any other, a move restores it.
  return nimSum !== 0;
}
