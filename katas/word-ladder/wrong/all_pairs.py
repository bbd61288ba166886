def ladderLength(beginWord, endWord, wordList):
    near = {
        word: [other for other in wordList if sum(a != b for a, b in zip(word, other)) == 1]
        for word in [beginWord, *wordList]
    }
    lengths = {beginWord: 1}
    queue = [beginWord]
    for word in queue:
        for other in near[word]:
            if other not in lengths:
                lengths[other] = lengths[word] + 1
                queue.append(other)
    return lengths.get(endWord, 0)
