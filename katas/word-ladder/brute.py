def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    ends = {beginWord}
    for length in range(2, len(wordList) + 2):
        ends = {word for word in wordList if any(sum(a != b for a, b in zip(word, end)) == 1 for end in ends)}
        if endWord in ends:
            return length
    return 0
