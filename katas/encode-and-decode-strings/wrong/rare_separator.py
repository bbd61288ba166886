class Codec:
    def encode(self, strs):
        return "\x1f".join(strs)

    def decode(self, s):
        return s.split("\x1f")
