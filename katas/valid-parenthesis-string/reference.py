class Solution:
    def checkValidString(self, s: str) -> bool:
        # The fewest and the most brackets that can be open.
        fewest = most = 0
        for symbol in s:
            fewest += 1 if symbol == "(" else -1
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
            fewest = max(fewest, 0)
        return fewest == 0
