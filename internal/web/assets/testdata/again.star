# Take a coin from either end. After an odd one, move again.

def moves(row):
    if not row:
        return []
    return [
        move("take left", row[1:], gain = row[0], again = row[0] % 2 == 1),
        move("take right", row[:-1], gain = row[-1], again = row[-1] % 2 == 1),
    ]
