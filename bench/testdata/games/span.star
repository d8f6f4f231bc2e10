# Take a coin from either end. A state is a pair of indices.

def start(coins):
    return (0, len(coins))

def moves(span, coins):
    i, j = span
    if i == j:
        return []
    return [move("L1", (i + 1, j), gain = coins[i]), move("R1", (i, j - 1), gain = coins[j - 1])]
