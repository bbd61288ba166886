/**
 * @param {number[]} aliceValues
 * @param {number[]} bobValues
 * @return {number}
 */
function stoneGameVI(aliceValues, bobValues) {
  const stones = aliceValues.map((value, i) => [value, bobValues[i]]);
  const worth = (stone) => stone[0] + stone[1];
  // Taking a stone gains your value and denies theirs, so both count.
  stones.sort((a, b) => worth(b) - worth(a));
  let alice = 0;
  let bob = 0;
  for (let i = 0; i < stones.length; i += 2) alice += stones[i][0];
  for (let i = 1; i < stones.length; i += 2) bob += stones[i][1];
  return Math.sign(alice - bob);
}
