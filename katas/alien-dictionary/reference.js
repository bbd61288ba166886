/**
 * @param {string[]} words
 * @return {string}
 */
function alienOrder(words) {
  const letters = [...new Set(words.join(""))];
  const missing = Object.fromEntries(letters.map((letter) => [letter, 0]));
  const later = Object.fromEntries(letters.map((letter) => [letter, []]));
  for (let i = 1; i < words.length; i++) {
    const [first, second] = [words[i - 1], words[i]];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return "";
    // The first difference ranks the words; the rest says nothing.
    let at = 0;
    while (first[at] === second[at]) at++;
    const [a, b] = [first[at], second[at]];
    later[a].push(b);
    missing[b]++;
  }
  const ready = letters.filter((letter) => missing[letter] === 0);
  let order = "";
  while (ready.length > 0) {
    const letter = ready.pop();
    order += letter;
    for (const other of later[letter]) {
      if (--missing[other] === 0) ready.push(other);
    }
  }
  return order.length === letters.length ? order : "";
}
