# left:1-2

def moves(row):
    return [move("L%d" % n, row[n:], sum(row[:n])) for n in (1, 2) if n <= len(row)]
