from collections.abc import Iterator


def palindromes(text: str) -> Iterator[tuple[int, int]]:
    for centre in range(len(text)):
        # Odd lengths grow from a letter, even ones from a gap.
        for gap in 0, 1:
            left, right = centre, centre + gap
            while left >= 0 and right < len(text):
                if text[left] != text[right]:
                    break
                yield left, right
                left, right = left - 1, right + 1
