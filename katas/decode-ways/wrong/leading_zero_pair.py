def numDecodings(s):
    ways = [1, int(s[0] != "0")]
    for i in range(1, len(s)):
        ways.append(ways[-1] * (s[i] != "0") + ways[-2] * (1 <= int(s[i - 1 : i + 1]) <= 26))
    return ways[-1]
