/**
 * @param {number[]} heights
 * @return {number}
 */
function largestRectangleArea(heights) {
  const rising = [];
  let largest = 0;
  // The final 0 closes every rectangle that is still open.
  for (const [i, height] of [...heights, 0].entries()) {
    let start = i;
    while (rising.length && rising.at(-1).height > height) {
      // This bar ends the taller one, and reaches back as far.
      const taller = rising.pop();
      start = taller.start;
      largest = Math.max(largest, taller.height * (i - start));
    }
    rising.push({ start, height });
  }
  return largest;
}
