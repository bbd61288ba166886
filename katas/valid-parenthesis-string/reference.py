class Solution:
    def checkValidString(self, s: str) -> bool:
        # Any number of brackets from fewest to most can be open.
        fewest = most = 0
        for symbol in s:
            fewest += 1 if symbol == "(" else -1
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
            # A star cannot close a bracket that comes later.
            fewest = max(fewest, 0)
        return fewest == 0
