class Codec:
    def encode(self, strs):
        return "\xe9".join(strs)

    def decode(self, s):
        return s.split("\xe9")
