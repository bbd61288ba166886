def multiply(num1: str, num2: str) -> str:
    return str(int(num1) * int(num2))
