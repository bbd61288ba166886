/**
 * @param {string} currentState
 * @return {boolean}
 */
function canWin(currentState) {
  const grundy = new Array(currentState.length + 1).fill(0);
  for (let run = 2; run < grundy.length; run++) {
    const options = new Set();
    for (let left = 0; left <= run - 2; left++) {
      // A move leaves two runs, which are worth their XOR.
      options.add(grundy[left] ^ grundy[run - 2 - left]);
    }
    while (options.has(grundy[run])) grundy[run]++;
  }
  let nimSum = 0;
  for (const pluses of currentState.split("-")) {
    nimSum ^= grundy[pluses.length];
  }
  return nimSum !== 0;
}
