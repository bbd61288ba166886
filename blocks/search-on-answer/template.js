/**
 * @param {number[]} jobs
 * @param {number} hours
 * @return {number}
 */
function leastSpeed(jobs, hours) {
  const isEnough = (speed) =>
    jobs.reduce((sum, job) => sum + Math.ceil(job / speed), 0) <= hours;
  // high is always enough, and nothing below low is.
  let low = 1;
  let high = jobs.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
