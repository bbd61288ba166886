/**
 * @param {string} s
 * @return {string[][]}
 */
function partition(s) {
  const found = [];
  const path = [];

  function search(start) {
    if (start === s.length) {
      found.push([...path]);
      return;
    }
    for (let end = start + 1; end <= s.length; end++) {
      const piece = s.slice(start, end);
      // A bad piece spoils all that follows, but not a longer piece.
      if (piece !== [...piece].reverse().join("")) continue;
      path.push(piece);
      search(end);
      path.pop();
    }
  }

  search(0);
  return found;
}
