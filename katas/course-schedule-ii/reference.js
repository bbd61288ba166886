/**
 * @param {number} numCourses
 * @param {number[][]} prerequisites
 * @return {number[]}
 */
function findOrder(numCourses, prerequisites) {
  const unlocks = Array.from({ length: numCourses }, () => []);
  const missing = new Array(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    unlocks[needed].push(course);
    missing[course]++;
  }
  const order = [...missing.keys()].filter((course) => missing[course] === 0);
  // The order doubles as the queue: a course joins once it is free.
  for (const taken of order) {
    for (const course of unlocks[taken]) {
      if (--missing[course] === 0) order.push(course);
    }
  }
  return order.length === numCourses ? order : [];
}
