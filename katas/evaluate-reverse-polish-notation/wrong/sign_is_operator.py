def evalRPN(tokens):
    values = []
    for token in tokens:
        if token.isdigit():
            values.append(int(token))
        else:
            b, a = values.pop(), values.pop()
            values.append({"+": a + b, "-": a - b, "*": a * b, "/": b and int(a / b)}[token])
    return values[0]
