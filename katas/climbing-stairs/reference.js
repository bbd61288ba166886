/**
 * @param {number} n
 * @return {number}
 */
function climbStairs(n) {
  let below = 1;
  let here = 1;
  for (let step = 1; step < n; step++) {
    // A route's last stride starts one step down, or two.
    [below, here] = [here, below + here];
  }
  return here;
}
