class Codec:
    def encode(self, text):
        return text

    def decode(self, text):
        return text
