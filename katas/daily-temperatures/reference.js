/**
 * @param {number[]} temperatures
 * @return {number[]}
 */
function dailyTemperatures(temperatures) {
  const waits = new Array(temperatures.length).fill(0);
  const waiting = [];
  for (const [today, temperature] of temperatures.entries()) {
    // The coldest waiting days are on top, so today answers those.
    while (waiting.length && temperatures[waiting.at(-1)] < temperature) {
      const day = waiting.pop();
      waits[day] = today - day;
    }
    waiting.push(today);
  }
  return waits;
}
