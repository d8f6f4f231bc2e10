# pile:any

def moves(piles):
    return [
        move("P%d-%d" % (i, take) if len(piles) > 1 else "L%d" % take, piles[:i] + (size - take,) + piles[i + 1:])
        for i, size in enumerate(piles)
        for take in range(1, size + 1)
    ]

def end(piles):
    return -1
