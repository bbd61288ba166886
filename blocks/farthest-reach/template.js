/**
 * @param {number[]} jumps
 * @return {boolean}
 */
function reachesEnd(jumps) {
  let reach = 0;
  for (const [i, jump] of jumps.entries()) {
    // Everything up to reach can be reached, and nothing beyond it.
    if (i > reach) return false;
    reach = Math.max(reach, i + jump);
  }
  return true;
}
