/**
 * @param {number} numCourses
 * @param {number[][]} prerequisites
 * @return {boolean}
 */
function canFinish(numCourses, prerequisites) {
  const unlocks = Array.from({ length: numCourses }, () => []);
  const missing = new Array(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    unlocks[needed].push(course);
    missing[course]++;
  }
  const ready = [...missing.keys()].filter((course) => missing[course] === 0);
  let taken = 0;
  while (ready.length > 0) {
    taken++;
    for (const course of unlocks[ready.pop()]) {
      // A course on a cycle never gets down to 0.
      if (--missing[course] === 0) ready.push(course);
    }
  }
  return taken === numCourses;
}
