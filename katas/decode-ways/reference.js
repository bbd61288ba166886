/**
 * @param {string} s
 * @return {number}
 */
function numDecodings(s) {
  let before = 0;
  let ways = 1;
  let lastTwo = 0;
  for (const symbol of s) {
    const digit = Number(symbol);
    lastTwo = (lastTwo % 10) * 10 + digit;
    // The last code is this digit alone, or the last two.
    const single = digit !== 0 ? ways : 0;
    const pair = 10 <= lastTwo && lastTwo <= 26 ? before : 0;
    [before, ways] = [ways, single + pair];
  }
  return ways;
}
