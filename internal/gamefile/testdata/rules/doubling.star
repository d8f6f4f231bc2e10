# doubling

def start(coins):
    return (coins, 1)

def moves(state):
    row, m = state
    return [move("L%d" % n, (row[n:], max(m, n)), sum(row[:n])) for n in range(1, min(2 * m, len(row)) + 1)]
