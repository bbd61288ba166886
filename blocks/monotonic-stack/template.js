/**
 * The index of each item's next larger one, or -1.
 * @param {number[]} numbers
 * @return {number[]}
 */
function nextLarger(numbers) {
  const answer = new Array(numbers.length).fill(-1);
  const waiting = [];
  for (const [i, number] of numbers.entries()) {
    // The smallest waiting items are on top, so this one answers those.
    while (waiting.length && numbers[waiting.at(-1)] < number) {
      answer[waiting.pop()] = i;
    }
    waiting.push(i);
  }
  return answer;
}
