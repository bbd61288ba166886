def isPalindrome(s):
    kept = re.findall(r"\w", s.lower())
    return kept == kept[::-1]
