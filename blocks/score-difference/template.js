/** @param {number[]} points */
function leadOfFirstPlayer(points) {
  const n = points.length;
  // lead[right] is the mover's lead on the range left to right.
  const lead = [...points];
  for (let left = n - 1; left >= 0; left--) {
    for (let right = left + 1; right < n; right++) {
      // The opponent's lead on what is left counts against you.
      const takeLeft = points[left] - lead[right];
      const takeRight = points[right] - lead[right - 1];
      lead[right] = Math.max(takeLeft, takeRight);
    }
  }
  return lead[n - 1];
}
