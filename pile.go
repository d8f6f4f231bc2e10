package coinline

import (
	"bytes"
	"fmt"
	"math/big"
)

// A pile is a win if some take leaves a loss. That looks back no further than
// the largest take, so once a stretch of that length repeats, all that follows
// repeats too. The period need not begin at 0 (for takes 2,4,7 it does not) and
// can run to millions, so the search for it limits its work and never guesses.

const (
	maxPileTable = 1 << 26 // outcomes held
	maxPileWork  = 1 << 32 // outcomes × spans of takes
	maxPileMoves = 1 << 20 // winning moves listed
)

// The outcomes of a pile for the mover.
const (
	loss byte = iota
	win
)

// A Pile is the game without values: players take turns removing coins from one
// pile, and whoever cannot move loses. It keeps what it has worked out, so it is
// not safe for concurrent use.
type Pile struct {
	takes    counts
	misere   bool
	outcomes []byte // by size of pile
	start    uint64
	period   uint64 // 0 until proved
}

// NewPile returns the game in which a move takes any count in takes, a set
// written like "1-2" or "2-4,9". In misère play whoever cannot move wins.
func NewPile(takes string, misere bool) (*Pile, error) {
	set, err := parseCounts(takes)
	if err != nil {
		return nil, fmt.Errorf("takes %q: %w", takes, err)
	}
	p := &Pile{takes: set, misere: misere}
	if len(set) == 1 {
		// A take of x from low..high is answered by low+high-x.
		p.period = uint64(set[0].low) + uint64(set[0].high)
	}
	return p, nil
}

// Takes returns the set of takes, written in its shortest form.
func (p *Pile) Takes() string { return p.takes.String() }

// Period returns the shortest proved period of the outcomes and the first size
// from which it holds, or [ErrLimit] if it is too costly to find.
func (p *Pile) Period() (start, length uint64, err error) {
	for p.period == 0 && err == nil {
		err = p.grow()
	}
	return p.start, p.period, err
}

// Wins reports whether the mover wins a pile of n coins. It returns [ErrLimit]
// if n is negative, or too large to reach with no period in sight.
func (p *Pile) Wins(n *big.Int) (bool, error) {
	size, err := p.reduce(n)
	return err == nil && p.wins(size), err
}

// Best returns the winning moves from a pile of n coins, smallest first. It
// fails as Wins does, and also if there are more than 2^20 of them.
func (p *Pile) Best(n *big.Int) ([]Move, error) {
	size, err := p.reduce(n)
	if err != nil {
		return nil, err
	}
	best := []Move{}
	for take := range p.candidates(size).upTo(int(min(size, uint64(p.largestTake())))) {
		if p.wins(size - uint64(take)) {
			continue
		}
		if len(best) == maxPileMoves {
			return nil, fmt.Errorf("winning moves: %w of %d", ErrLimit, maxPileMoves)
		}
		best = append(best, Move{Left, take})
	}
	return best, nil
}

func (p *Pile) largestTake() int { return p.takes[len(p.takes)-1].high }

// reduce returns a small size with the same outcome and winning moves as n.
func (p *Pile) reduce(n *big.Int) (uint64, error) {
	if n.Sign() < 0 {
		return 0, fmt.Errorf("a negative pile: %w", ErrLimit)
	}
	for p.period == 0 {
		if n.IsUint64() && n.Uint64() < uint64(len(p.outcomes)) {
			return n.Uint64(), nil
		}
		if err := p.grow(); err != nil {
			return 0, err
		}
	}
	// From floor on, every take is legal and lands inside the periodic part.
	floor := p.start + uint64(p.largestTake())
	if n.IsUint64() && n.Uint64() < floor {
		return n.Uint64(), nil
	}
	if floor+p.period < floor {
		return 0, fmt.Errorf("takes %v: %w", p.takes, ErrLimit)
	}
	rest := new(big.Int).Sub(n, new(big.Int).SetUint64(floor))
	return floor + rest.Mod(rest, new(big.Int).SetUint64(p.period)).Uint64(), nil
}

func (p *Pile) wins(size uint64) bool {
	if p.period > 0 && size >= p.start {
		size = p.start + (size-p.start)%p.period
	}
	if len(p.takes) > 1 {
		return p.outcomes[size] == win
	}
	return size < p.firstLoss() || size-p.firstLoss() >= uint64(p.takes[0].low)
}

// firstLoss is the least losing size. With one span of takes, each period has
// one run of losses, which begins there and is as long as the least take.
func (p *Pile) firstLoss() uint64 {
	if p.misere {
		return uint64(p.takes[0].low)
	}
	return 0
}

// candidates narrows one span of takes, which may be vast, to those that land
// on the nearest run of losses.
func (p *Pile) candidates(size uint64) counts {
	if len(p.takes) > 1 {
		return p.takes
	}
	low, high := uint64(p.takes[0].low), uint64(p.takes[0].high)
	if size < p.firstLoss()+low || !p.wins(size) {
		return nil
	}
	farthest := (size - p.firstLoss()) % p.period
	return counts{{int(max(low, farthest-low+1)), int(min(high, farthest))}}
}

// grow doubles the table of outcomes and looks for a period in it.
func (p *Pile) grow() error {
	size := max(2*len(p.outcomes), 256)
	if size > maxPileTable || uint64(size)*uint64(len(p.takes)) > maxPileWork {
		return fmt.Errorf("no period within %d sizes: %w", len(p.outcomes), ErrLimit)
	}
	p.outcomes = pileOutcomes(p.takes, int(p.firstLoss()), size)

	if last := size - p.largestTake(); last > 0 {
		if start := bytes.LastIndex(p.outcomes[:size-1], p.outcomes[last:]); start >= 0 {
			period := last - start
			for start > 0 && p.outcomes[start-1] == p.outcomes[start-1+period] {
				start--
			}
			p.start, p.period = uint64(start), uint64(period)
		}
	}
	return nil
}

// pileOutcomes sieves: each loss makes a win of every size one take above it.
func pileOutcomes(takes counts, firstLoss, size int) []byte {
	outcomes := make([]byte, size)
	marked := make([]int, len(takes)) // how far each span has marked, so none marks twice
	for n := range outcomes {
		if n < firstLoss {
			outcomes[n] = win
		}
		if outcomes[n] == win {
			continue
		}
		for k, s := range takes {
			if s.low >= size-n {
				break
			}
			end := n + min(s.high, size-n-1) + 1
			for i := max(marked[k], n+s.low); i < end; i++ {
				outcomes[i] = win
			}
			marked[k] = end
		}
	}
	return outcomes
}
