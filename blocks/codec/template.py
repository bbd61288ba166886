def encode(texts: list[str]) -> str:
    return "".join(f"{len(text)}:{text}" for text in texts)


def decode(data: str) -> list[str]:
    texts, at = [], 0
    while at < len(data):
        colon = data.index(":", at)
        # The text is jumped over, so it may hold colons and digits.
        at = colon + 1 + int(data[at:colon])
        texts.append(data[colon + 1 : at])
    return texts
