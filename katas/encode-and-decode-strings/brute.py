class Codec:
    def encode(self, strs: list[str]) -> str:
        return ",".join(text.encode().hex() for text in strs)

    def decode(self, s: str) -> list[str]:
        return [bytes.fromhex(piece).decode() for piece in s.split(",")]
