class Codec:
    def encode(self, strs):
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s):
        strs, at = [], 0
        while at < len(s):
            if s[at].isdigit():
                strs.append(s[at + 2 : at + 2 + int(s[at])])
                at += 1 + int(s[at])
            at += 1
        return strs
