def groupAnagrams(strs):
    groups = defaultdict(list)
    for word in strs:
        groups[len(word), sum(map(ord, word))].append(word)
    return list(groups.values())
