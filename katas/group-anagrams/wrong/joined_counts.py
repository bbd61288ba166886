def groupAnagrams(strs):
    groups = defaultdict(list)
    for word in strs:
        groups["".join(str(word.count(c)) for c in ascii_lowercase)].append(word)
    return list(groups.values())
