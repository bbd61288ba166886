def multiply(num1, num2):
    places = [0] * (len(num1) + len(num2))
    for (i, a), (j, b) in product(enumerate(num1[::-1]), enumerate(num2[::-1])):
        carry, places[i + j] = divmod(places[i + j] + int(a) * int(b), 10)
        places[i + j + 1] += carry
    return "".join(map(str, places[::-1])).lstrip("0")
