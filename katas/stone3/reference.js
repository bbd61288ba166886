/**
 * @param {number[]} stoneValue
 * @return {string}
 */
function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  const lead = new Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    // What you take, minus the opponent's lead on the rest.
    let taken = stoneValue[i];
    lead[i] = taken - lead[i + 1];
    for (let end = i + 2; end <= Math.min(i + 3, n); end++) {
      taken += stoneValue[end - 1];
      lead[i] = Math.max(lead[i], taken - lead[end]);
    }
  }
  if (lead[0] === 0) return "Tie";
  return lead[0] > 0 ? "Alice" : "Bob";
}
