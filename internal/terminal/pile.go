package terminal

import (
	"strconv"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// Pile writes who wins a pile, and the pattern that says so.
func (p Printer) Pile(pile report.Pile) {
	verdict := words.PileSecondWins
	if pile.FirstWins {
		verdict = words.PileFirstWins
	}
	p.SayIn(Bold, "", verdict)

	counts := make([]int, len(pile.Best))
	for i, move := range pile.Best {
		counts[i] = move.Count
	}
	switch {
	case len(counts) > 0:
		p.paragraph(words.PileMoves.With(words.Or(counts)))
	case !pile.FirstWins:
		p.paragraph(words.PileAllLose)
	default:
		p.paragraph(words.NoMove)
	}

	var columns [][]string
	for size, outcome := range pile.Pattern {
		column := []string{strconv.Itoa(size), string(outcome), ""}
		if outcome == 'L' {
			column[1] = p.Paint(Bad, "L")
		}
		if period := pile.Period; period != nil && uint64(size) >= period.Start && uint64(size)-period.Start < period.Length {
			column[2] = "^"
		}
		columns = append(columns, column)
	}
	if pile.Misere {
		p.Say(words.PileMisere)
	}
	p.paragraph(words.PilePattern)
	p.code(func() { p.strip([]string{words.PileSize.In(p.Lang), words.PileOutcome.In(p.Lang), ""}, columns) })

	if pile.Period == nil {
		p.Say(words.PileNoRepeat)
		return
	}
	p.Say(words.PileRepeats.With(pile.Period.Start, pile.Period.Length))
	if pile.Like != nil {
		p.Say(words.PileLike.With(pile.Like))
	}
}
