# ends-rest

def moves(row):
    return [move("L1", row[1:], sum(row[1:])), move("R1", row[:-1], sum(row[:-1]))] if row else []
