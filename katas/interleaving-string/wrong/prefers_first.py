def isInterleave(s1, s2, s3):
    for letter in s3:
        if s1.startswith(letter):
            s1 = s1[1:]
        elif s2.startswith(letter):
            s2 = s2[1:]
        else:
            return False
    return not s1 and not s2
