/**
 * @param {string} num1
 * @param {string} num2
 * @return {string}
 */
function multiply(num1, num2) {
  const places = new Array(num1.length + num2.length).fill(0);
  for (let i = 0; i < num1.length; i++) {
    const a = Number(num1.at(-1 - i));
    for (let j = 0; j < num2.length; j++) {
      const b = Number(num2.at(-1 - j));
      // Counting from the units, places i and j feed place i + j.
      const total = places[i + j] + a * b;
      places[i + j] = total % 10;
      places[i + j + 1] += Math.floor(total / 10);
    }
  }
  while (places.length > 1 && places.at(-1) === 0) places.pop();
  return places.reverse().join("");
}
