/**
 * @param {number[]} numbers
 * @param {[number, number][]} queries
 * @return {number[]}
 */
function rangeSums(numbers, queries) {
  // before[i] is the sum of the first i numbers.
  const before = [0];
  for (const number of numbers) before.push(before.at(-1) + number);
  return queries.map(([left, right]) => before[right + 1] - before[left]);
}
