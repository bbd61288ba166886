def multiply(num1, num2):
    return f"{float(num1) * float(num2):.0f}"
