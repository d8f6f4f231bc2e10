package problem

import (
	"math"
	"slices"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/words"
)

// A Reach says how far into a problem's limits the solver gets. It rests on
// counted work and not on a clock, so a seed gives the same cases everywhere.
type Reach struct {
	Quick   int64 // the largest size that can be solved thousands of times
	Long    int64 // a hundred times
	Longest int64 // a few times

	Values     Range // for sizes up to Quick
	LongValues Range

	Scored          bool // the game is more than won or lost
	Costly          bool // the game has no fast solver
	GrowsWithValues bool // larger coins make more states
}

// The work of the three sizes, in about a nanosecond each.
const (
	quickWork   = 2e6
	longWork    = 4e7
	longestWork = 1.2e9
	moveWork    = 3000 // of a game that has no fast solver
)

// longestRow is the most coins in a case that we make up.
const longestRow = 1_000_000

// Reach returns the problem's reach. For a problem of one's own, the first call
// tries the solver on ever larger cases, which may take seconds.
func (p *Problem) Reach() Reach {
	if p.reach != nil {
		return p.reach()
	}
	most, values := p.Sizes().Max, p.Limits.Value
	return Reach{Quick: most, Long: most, Longest: most, Values: values, LongValues: values, Scored: !p.game.unscored}
}

// Shortfalls says where the cases that we make up stay short of the limits.
func (p *Problem) Shortfalls() (notes []words.Phrase) {
	reach := p.Reach()
	if most := p.Sizes().Max; reach.Longest < most {
		notes = append(notes, words.OwnShorter.With(reach.Longest, most))
	}
	if reach.LongValues != p.Limits.Value {
		notes = append(notes, words.OwnSmaller.With(reach.Values, reach.LongValues))
	}
	if p.Limits.OneAnswer {
		notes = append(notes, words.OwnOneAnswer)
	}
	return notes
}

func (p *Problem) measureReach() Reach {
	sizes, values := p.Sizes(), p.Limits.Value
	if sizes.Max = min(sizes.Max, math.MaxInt64/2); p.Shape.Has(Coins) {
		sizes.Max = max(sizes.Min, min(sizes.Max, longestRow))
	}
	few, least := sizes.Clamp(3), values.Clamp(0)
	near := func(distance int64) Range { // the values that far from the least, short of any overflow
		return Range{least - min(distance, least-max(values.Min, -math.MaxInt64/2)), least + min(distance, min(values.Max, math.MaxInt64/2)-least)}
	}
	reach := Reach{Scored: p.isScored(p.probe(few, near(2))), Costly: p.game.costly}

	far := climb(Range{2, math.MaxInt64 / 2}, 2, []float64{quickWork}, func(distance int64) float64 {
		return p.Work(p.probe(few, near(distance)))
	})[0]
	reach.GrowsWithValues = p.Work(p.probe(few, near(far))) > 2*p.Work(p.probe(few, near(2)))
	longValues := func(size int64) Range {
		if reach.GrowsWithValues {
			return near(2)
		}
		distance := far
		for distance > 2 && float64(distance)*float64(size) > math.MaxInt64/2 {
			distance /= 2
		}
		return near(distance)
	}

	workAt := func(values func(int64) Range) func(int64) float64 {
		return func(size int64) float64 { return p.Work(p.probe(size, values(size))) }
	}
	reach.Values = near(far)
	reach.Quick = climb(sizes, 1.25, []float64{quickWork}, workAt(func(int64) Range { return reach.Values }))[0]
	long := climb(sizes, 1.25, []float64{longWork, longestWork}, workAt(longValues))
	reach.Long, reach.Longest, reach.LongValues = max(long[0], reach.Quick), max(long[1], reach.Quick), longValues(long[1])
	return reach
}

// climb returns, for each of some rising budgets, the largest number in a range
// whose work is within it, or else the least. It grows by a factor, and stops
// short of a step that the last ones foretell to be too much.
func climb(within Range, factor float64, budgets []float64, work func(int64) float64) []int64 {
	largest := slices.Repeat([]int64{within.Min}, len(budgets))
	for n, before := within.Min, math.Inf(1); ; n += min(within.Max-n, max(1, int64(float64(n)*(factor-1)))) {
		now := work(n)
		for i, budget := range budgets {
			if now <= budget {
				largest[i] = n
			}
		}
		if growth := max(1, now/before); n == within.Max || !(now*growth <= 2*budgets[len(budgets)-1]) {
			return largest
		}
		before = now
	}
}

// probe makes a case of a size whose values are large and uneven.
func (p *Problem) probe(size int64, values Range) Case {
	c := Case{Pile: size, Takes: []int64{1, 3, 4}, Target: size * (size + 1) / 2}
	if p.Shape.Has(Coins) {
		c.Coins = make([]int64, size)
		for i := range c.Coins { // by multiples of the golden ratio, which fall evenly
			_, part := math.Modf(float64(i) * math.Phi)
			c.Coins[i] = values.Clamp(values.Max - int64(part*(float64(values.Max)-float64(values.Min))))
		}
		c.Others = c.Coins
	}
	return p.Shape.Join(p.Shape.Split(c))
}

// Work estimates the nanoseconds that answering a case takes, by answering it. It
// is infinite if that fails.
func (p *Problem) Work(c Case) float64 {
	if p.game.costly {
		game, err := p.newGame(c)
		if err != nil {
			return math.Inf(1)
		}
		return moveWork * float64(1+countMoves(game))
	}
	if _, err := p.Answer(c); err != nil {
		return math.Inf(1)
	}
	if p.game.work != nil {
		return p.game.work(c)
	}
	n := float64(len(c.Coins))
	if p.MaxCoins() < longestRow {
		return 1 + 3*n*n
	}
	return 1 + 20*n
}

func countMoves(game *coinline.Game) (moves int) {
	seen := map[coinline.Position]bool{}
	for open := []coinline.Position{game.Start()}; len(open) > 0; {
		at := open[len(open)-1]
		open = open[:len(open)-1]
		for step := range game.Steps(at) {
			if moves++; !seen[step.Next] {
				seen[step.Next], open = true, append(open, step.Next)
			}
		}
	}
	return moves
}

func (p *Problem) isScored(c Case) bool {
	game, err := p.newGame(c)
	return err != nil && !p.game.unscored || err == nil && game.Scored()
}
