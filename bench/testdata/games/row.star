# Take a coin from either end. A state is the coins that remain.

def moves(row):
    if not row:
        return []
    return [move("L1", row[1:], gain = row[0]), move("R1", row[:-1], gain = row[-1])]
