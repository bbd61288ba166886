def numDecodings(s):
    ways = [1, int(s[0] != "0")]
    for i in range(1, len(s)):
        ways.append(ways[-1] * (s[i] != "0") + ways[-2] * (s[i - 1] in "12" and s[i] <= "6"))
    return ways[-1]
