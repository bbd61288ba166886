class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values: list[int] = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                values.append(int(token))
                continue
            # The right operand was finished last, so it is on top.
            right, left = values.pop(), values.pop()
            if token == "+":
                values.append(left + right)
            elif token == "-":
                values.append(left - right)
            elif token == "*":
                values.append(left * right)
            else:
                # int() rounds towards zero, where // would round down.
                values.append(int(left / right))
        return values[0]
