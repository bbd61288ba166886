/**
 * @param {(path: number[]) => Iterable<number>} options
 * @param {(path: number[], step: number) => boolean} allowed
 * @param {(path: number[]) => boolean} complete
 * @return {number[][]}
 */
function solutions(options, allowed, complete) {
  const found = [];
  const path = [];

  function search() {
    if (complete(path)) {
      found.push([...path]);
      return;
    }
    for (const step of options(path)) {
      // Refusing a step here spares everything that would follow it.
      if (!allowed(path, step)) continue;
      path.push(step);
      search();
      path.pop();
    }
  }

  search();
  return found;
}
