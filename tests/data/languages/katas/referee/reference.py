class Referee:
    def canWinNim(self, n):
        return n % 4 != 0
