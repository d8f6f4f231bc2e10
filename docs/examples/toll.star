# Take one or two coins from the left. Taking two costs a toll of 3.

def moves(row):
    options = []
    if len(row) >= 1:
        options.append(move("L1", row[1:], gain = row[0]))
    if len(row) >= 2:
        options.append(move("L2", row[2:], gain = row[0] + row[1] - 3))
    return options
