# A deliberately wrong solution to try "coinline check" on: it counts a tie as a win.
class Solution:
    def firstWillWin(self, values: list[int]) -> bool:
        rest = best = after = 0
        for coin in reversed(values):
            rest += coin
            best, after = rest - min(best, after), best
        return best >= rest - best
