def encode(texts):
    return "".join(f"{len(text)}:{text}" for text in texts)

def decode(data):
    texts, at = [], 0
    while at < len(data):
        colon = data.index(":", at)
        at = colon + 1 + int(data[at:colon])
        texts.append(data[colon + 1 : at])
    return texts
