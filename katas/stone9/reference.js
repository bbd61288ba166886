/**
 * @param {number[]} stones
 * @return {boolean}
 */
function stoneGameIX(stones) {
  const counts = [0, 0, 0];
  for (const stone of stones) counts[stone % 3]++;
  const [zeros, ones, twos] = counts;
  // A zero passes the turn, so an odd count swaps who gets stuck.
  if (zeros % 2 === 0) return ones > 0 && twos > 0;
  return Math.abs(ones - twos) > 2;
}
