def minWindow(s: str, t: str) -> str:
    parts = [s[i:j] for j in range(len(s) + 1) for i in range(j)]
    return min((part for part in parts if all(part.count(c) >= t.count(c) for c in t)), key=len, default="")
