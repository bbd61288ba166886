/**
 * @param {number} n
 * @param {number[][]} flights
 * @param {number} src
 * @param {number} dst
 * @param {number} k
 * @return {number}
 */
function findCheapestPrice(n, flights, src, dst, k) {
  const cheapest = new Array(n).fill(Infinity);
  cheapest[src] = 0;
  for (let round = 0; round <= k; round++) {
    // Reading old prices lets a round add only one flight to a trip.
    const before = [...cheapest];
    for (const [source, target, price] of flights) {
      cheapest[target] = Math.min(cheapest[target], before[source] + price);
    }
  }
  return cheapest[dst] === Infinity ? -1 : cheapest[dst];
}
