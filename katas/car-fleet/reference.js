/**
 * @param {number} target
 * @param {number[]} position
 * @param {number[]} speed
 * @return {number}
 */
function carFleet(target, position, speed) {
  const cars = position.map((start, i) => ({ start, pace: speed[i] }));
  cars.sort((a, b) => b.start - a.start);
  let fleets = 0;
  let latest = 0;
  for (const { start, pace } of cars) {
    const arrival = (target - start) / pace;
    // Too late to catch the fleet ahead, so it leads a new one.
    if (arrival > latest) {
      fleets++;
      latest = arrival;
    }
  }
  return fleets;
}
