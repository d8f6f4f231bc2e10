# left:1-3

def start(coins):
    return 0

def moves(i, coins):
    return [move("L%d" % (j - i), j, sum(coins[i:j])) for j in range(i + 1, min(i + 3, len(coins)) + 1)]
