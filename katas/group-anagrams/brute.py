def groupAnagrams(strs: list[str]) -> list[list[str]]:
    if not strs:
        return []
    key = sorted(strs[0])
    return [[word for word in strs if sorted(word) == key], *groupAnagrams([w for w in strs if sorted(w) != key])]
