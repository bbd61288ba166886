from itertools import combinations, product


def alienOrder(words: list[str]) -> str:
    letters = sorted(set("".join(words)))
    before = {next(((a, b) for a, b in zip(*pair) if a != b), ("", "")) for pair in combinations(words, 2)}
    for middle, a, b in product(letters, repeat=3):
        if (a, middle) in before and (middle, b) in before:
            before.add((a, b))
    order = "".join(sorted(letters, key=lambda letter: sum(b == letter for _, b in before)))
    return order if words == sorted(words, key=lambda word: [order.index(letter) for letter in word]) else ""
