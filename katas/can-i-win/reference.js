/**
 * @param {number} maxChoosableInteger
 * @param {number} desiredTotal
 * @return {boolean}
 */
function canIWin(maxChoosableInteger, desiredTotal) {
  const top = maxChoosableInteger;
  if ((top * (top + 1)) / 2 < desiredTotal) return false;
  const memo = new Array(1 << top);

  const wins = (used, left) => {
    // The set of used numbers fixes left, so it is the whole state.
    if (memo[used] !== undefined) return memo[used];
    let won = false;
    for (let number = top; number >= 1 && !won; number--) {
      const bit = 1 << (number - 1);
      if (used & bit) continue;
      won = number >= left || !wins(used | bit, left - number);
    }
    memo[used] = won;
    return won;
  };

  return wins(0, desiredTotal);
}
