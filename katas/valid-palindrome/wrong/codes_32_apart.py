def isPalindrome(s):
    kept = [ord(c) for c in s if c.isalnum()]
    return all(abs(a - b) in (0, 32) for a, b in zip(kept, reversed(kept)))
