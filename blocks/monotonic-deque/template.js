/**
 * @param {number[]} numbers
 * @param {number} k
 * @return {number[]}
 */
function windowMaxima(numbers, k) {
  // shift() is slow, so the deque is a ring of slots from front to back.
  const slots = k + 1;
  const falling = new Int32Array(slots);
  let front = 0;
  let back = -1;
  const maxima = [];
  for (const [i, number] of numbers.entries()) {
    // An older item that is no larger is never needed again.
    while (front <= back && numbers[falling[back % slots]] <= number) back--;
    back++;
    falling[back % slots] = i;
    if (falling[front % slots] === i - k) front++;
    if (i >= k - 1) maxima.push(numbers[falling[front % slots]]);
  }
  return maxima;
}
