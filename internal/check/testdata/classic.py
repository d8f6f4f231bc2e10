class Solution:
    """The lesson's solution: right on positive coins only."""

    def firstWillWin(self, values):
        n = len(values)
        if n <= 2:
            return True
        arr = [0] * (n + 2)
        arr[n - 1] = values[-1]
        arr[n - 2] = values[-2] + values[-1]
        arr[n - 3] = values[-3] + values[-2]
        for i in range(n - 4, -1, -1):
            a = values[i] + min(arr[i + 2], arr[i + 3])
            b = values[i] + values[i + 1] + min(arr[i + 3], arr[i + 4])
            arr[i] = max(a, b)
        return arr[0] > sum(values) - arr[0]
