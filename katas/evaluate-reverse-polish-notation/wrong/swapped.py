def evalRPN(tokens):
    values = []
    for token in tokens:
        if token in "+-*/":
            a, b = values.pop(), values.pop()
            values.append({"+": a + b, "-": a - b, "*": a * b, "/": b and int(a / b)}[token])
        else:
            values.append(int(token))
    return values[0]
