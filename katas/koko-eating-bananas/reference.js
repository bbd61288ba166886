/**
 * @param {number[]} piles
 * @param {number} h
 * @return {number}
 */
function minEatingSpeed(piles, h) {
  let low = 1;
  let high = piles.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    let hours = 0;
    for (const pile of piles) hours += Math.ceil(pile / speed);
    // Faster never takes longer, so one check settles a whole side.
    if (hours <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}
