def longestPrefix(s: str) -> str:
    return max((s[:length] for length in range(len(s)) if s.endswith(s[:length])), key=len)
