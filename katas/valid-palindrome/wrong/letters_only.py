def isPalindrome(s):
    kept = [c for c in s.lower() if c.isalpha()]
    return kept == kept[::-1]
