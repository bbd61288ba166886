/**
 * @param {number[]} items
 * @param {number[]} [expected]
 * @return {number}
 */
function oddOneOut(items, expected = []) {
  let unpaired = 0;
  // Whatever occurs twice across the two lists cancels.
  for (const value of items) unpaired ^= value;
  for (const value of expected) unpaired ^= value;
  return unpaired;
}
