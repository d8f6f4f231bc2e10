def margin(coins: list[int]) -> int:
    best = [0] * (len(coins) + 2)
    for i in reversed(range(len(coins))):
        best[i] = coins[i] - best[i + 1]
        if i + 2 < len(coins):
            best[i] = max(best[i], coins[i] + coins[i + 1] - 3 - best[i + 2])
    return best[0]
