def borders(text: str) -> list[int]:
    border = [0] * len(text)
    for i in range(1, len(text)):
        length = border[i - 1]
        while length > 0 and text[i] != text[length]:
            # The next shorter border is this border's own longest.
            length = border[length - 1]
        if text[i] == text[length]:
            length += 1
        border[i] = length
    return border
