package coinline

// A Position is a moment in a [Game]. It comes from that game's methods and
// means nothing in another. Positions are comparable.
type Position struct {
	from, to int
	m        int
}

// Span says which coins remain: coins[from:to].
func (p Position) Span() (from, to int) { return p.from, p.to }

// M is the doubling rules' state: a move takes at most 2M coins. Under the
// other rules it stays 1.
func (p Position) M() int { return p.m }

func (p Position) length() int { return p.to - p.from }

// take returns the move and the position that it leaves, with M unchanged.
func (p Position) take(side Side, count int) (Move, Position) {
	if side == Left {
		p.from += count
	} else {
		p.to -= count
	}
	return Move{side, count}, p
}

// prefixSums holds, at index i, the sum of the first i coins.
type prefixSums []int64

// newPrefixSums checks that the coins' absolute values add up within int64.
// No total or margin under any rule exceeds that sum.
func newPrefixSums(coins []int64) (prefixSums, error) {
	sums := make(prefixSums, len(coins)+1)
	var weight uint64
	for i, coin := range coins {
		if weight += uint64(max(coin, -coin)); weight >= 1<<63 {
			return nil, ErrOverflow
		}
		sums[i+1] = sums[i] + coin
	}
	return sums, nil
}

func (s prefixSums) length() int          { return len(s) - 1 }
func (s prefixSums) coin(i int) int64     { return s[i+1] - s[i] }
func (s prefixSums) of(at Position) int64 { return s[at.to] - s[at.from] }
