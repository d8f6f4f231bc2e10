# circle

def start(coins):
    return "whole"

def moves(row, coins):
    if row == "whole":
        return [move("P%d" % i, coins[i + 1:] + coins[:i], coin) for i, coin in enumerate(coins)]
    return [move("L1", row[1:], row[0]), move("R1", row[:-1], row[-1])] if row else []
