class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}:{text}" for text in strs)

    def decode(self, data: str) -> list[str]:
        strs = []
        at = 0
        while at < len(data):
            colon = data.index(":", at)
            # The text is jumped over, so it may hold colons and digits.
            end = colon + 1 + int(data[at:colon])
            strs.append(data[colon + 1 : end])
            at = end
        return strs
