class Codec:
    def encode(self, strs):
        return ",".join(text.replace(",", "\\,") for text in strs)

    def decode(self, s):
        return [piece.replace("\\,", ",") for piece in re.split(r"(?<!\\),", s)]
