/**
 * @param {number[]} numbers
 * @return {number}
 */
function bestStretch(numbers) {
  let endingHere = 0;
  let best = numbers[0];
  for (const number of numbers) {
    // The best that ends here starts afresh, or extends the last.
    endingHere = Math.max(number, endingHere + number);
    best = Math.max(best, endingHere);
  }
  return best;
}
