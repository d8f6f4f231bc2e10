# Count the coins down by one or two. Whoever cannot move loses.

def start(coins):
    return len(coins)

def moves(left):
    return [move("-%d" % n, left - n) for n in (1, 2) if n <= left]

def end(left):
    return -1
