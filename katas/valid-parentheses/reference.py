class Solution:
    def isValid(self, s: str) -> bool:
        closer_of = {"(": ")", "[": "]", "{": "}"}
        # What opened last must close first, so its closer is on top.
        expected = []
        for bracket in s:
            if bracket in closer_of:
                expected.append(closer_of[bracket])
            elif not expected or expected.pop() != bracket:
                return False
        return not expected
