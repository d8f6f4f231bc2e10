# merge

def moves(row):
    return [move("L%d" % n, (sum(row[:n]),) + row[n:], sum(row[:n])) for n in range(2, len(row) + 1)]
