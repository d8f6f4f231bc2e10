# runs

def moves(row):
    counts = range(1, len(row) + 1)
    return [move("L%d" % n, row[n:], sum(row[:n])) for n in counts] + [move("R%d" % n, row[:-n], sum(row[-n:])) for n in counts]
