/**
 * @param {number[][]} points
 * @param {number} k
 * @return {number[][]}
 */
function kClosest(points, k) {
  const squared = ([x, y]) => x * x + y * y;
  // The furthest is on top, ready to be dropped.
  const nearest = new PriorityQueue((a, b) => squared(b) - squared(a));
  for (const point of points) {
    nearest.enqueue(point);
    if (nearest.size() > k) nearest.dequeue();
  }
  return nearest.toArray();
}
