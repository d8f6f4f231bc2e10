package coinline

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/coinline/coinline/internal/test/minimax"
)

func TestPileOnEverySetOfSmallTakes(t *testing.T) {
	const sizes = 700
	for set := 1; set < 1<<8; set++ {
		var takes []int
		var names []string
		for take := 1; take <= 8; take++ {
			if set>>(take-1)&1 == 1 {
				takes, names = append(takes, take), append(names, strconv.Itoa(take))
			}
		}
		for _, misere := range []bool{false, true} {
			spec := strings.Join(names, ",")
			pile, _ := NewPile(spec, misere)
			wins := minimax.PileWins(sizes, spec, misere)
			check := func(n *big.Int, like int) {
				best := []Move{}
				for _, take := range takes {
					if take <= like && !wins[like-take] {
						best = append(best, Move{Left, take})
					}
				}
				gotWins, _ := pile.Wins(n)
				if gotBest, err := pile.Best(n); err != nil || gotWins != wins[like] || !slices.Equal(gotBest, best) {
					t.Fatalf("%s, misère %v, pile %v: got %v %v %v, want %v %v", spec, misere, n, gotWins, gotBest, err, wins[like], best)
				}
			}
			for n := range sizes {
				check(big.NewInt(int64(n)), n)
			}

			start, period, _ := pile.Period()
			holds := func(q, p uint64) bool { return slices.Equal(wins[q:sizes-p], wins[q+p:sizes]) }
			if !holds(start, period) || start > 0 && holds(start-1, period) {
				t.Fatalf("%s, misère %v: period %d does not begin at %d", spec, misere, period, start)
			}
			for shorter := uint64(1); shorter < period; shorter++ {
				if holds(start, shorter) {
					t.Fatalf("%s, misère %v: period %d, but %d holds", spec, misere, period, shorter)
				}
			}
			far := new(big.Int).Lsh(new(big.Int).SetUint64(period), 3000)
			for n := 500; n < 520; n++ {
				check(new(big.Int).Add(far, big.NewInt(int64(n))), n)
			}
		}
	}
}

func TestPileWithLongPeriod(t *testing.T) {
	pile, _ := NewPile("13,22,39,48,61", false)
	if _, period, err := pile.Period(); period != 5_425_890 {
		t.Errorf("period %d, error %v", period, err)
	}
}

func TestPileWithVastSpan(t *testing.T) {
	pile, _ := NewPile("1-1999999999", false)
	if best, err := pile.Best(big.NewInt(7_234_567_890)); fmt.Sprint(best) != "[L1234567890]" {
		t.Errorf("best %v, error %v", best, err)
	}
}

func TestPileRefusesRatherThanGuesses(t *testing.T) {
	pile, _ := NewPile("1,2000000000", false)
	if wins, err := pile.Wins(big.NewInt(7)); !wins || err != nil {
		t.Errorf("a small pile needs no period: got %v, %v", wins, err)
	}
	for _, n := range []int64{-1, 1e15} {
		if _, err := pile.Wins(big.NewInt(n)); !errors.Is(err, ErrLimit) {
			t.Errorf("pile %d: error %v, want ErrLimit", n, err)
		}
	}
}
