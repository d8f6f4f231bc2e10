# Take the leftmost coin: a line of play as long as the row.

def start(coins):
    return 0

def moves(i, coins):
    return [move("L1", i + 1, gain = coins[i])] if i < len(coins) else []
