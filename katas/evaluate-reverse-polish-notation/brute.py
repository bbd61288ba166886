from fractions import Fraction
from math import trunc
from operator import add, mul, sub, truediv

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}


def evalRPN(tokens: list[str]) -> int:
    for i, token in enumerate(tokens):
        if token in OPERATIONS:
            value = trunc(OPERATIONS[token](Fraction(tokens[i - 2]), Fraction(tokens[i - 1])))
            return evalRPN([*tokens[: i - 2], str(value), *tokens[i + 1 :]])
    return int(tokens[0])
