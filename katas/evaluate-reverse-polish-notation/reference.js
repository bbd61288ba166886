/**
 * @param {string[]} tokens
 * @return {number}
 */
function evalRPN(tokens) {
  const operators = {
    "+": (left, right) => left + right,
    "-": (left, right) => left - right,
    "*": (left, right) => left * right,
    "/": (left, right) => Math.trunc(left / right),
  };
  const values = [];
  for (const token of tokens) {
    if (token in operators) {
      // The right operand was finished last, so it is on top.
      const right = values.pop();
      const left = values.pop();
      values.push(operators[token](left, right));
    } else {
      values.push(Number(token));
    }
  }
  return values[0];
}
