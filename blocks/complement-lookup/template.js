/**
 * @param {number[]} numbers
 * @param {number} target
 * @return {number}
 */
function countPairs(numbers, target) {
  const earlier = new Map();
  let pairs = 0;
  for (const number of numbers) {
    // Look up before storing, so each pair is counted once.
    pairs += earlier.get(target - number) ?? 0;
    earlier.set(number, (earlier.get(number) ?? 0) + 1);
  }
  return pairs;
}
