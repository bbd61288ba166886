def palindromes(text):
    for centre in range(len(text)):
        for left, right in (centre, centre), (centre, centre + 1):
            while left >= 0 and right < len(text):
                if text[left] != text[right]:
                    break
                yield left, right
                left, right = left - 1, right + 1
