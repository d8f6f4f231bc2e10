package terminal

import (
	"strconv"

	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// fewTurns is how many turns are shown at each end of a long line.
const fewTurns = 8

func turnColumns() []Column {
	return []Column{
		{words.ColumnNumber, true}, {words.ColumnPlayer, false}, {words.ColumnMove, false},
		{words.ColumnTakes, false}, {words.ColumnScore, true},
	}
}

func (p Printer) turnCells(g *report.Game, turn report.Turn) []string {
	return []string{strconv.Itoa(turn.Number), p.player(turn.Player), turn.Move.String(), takes(g, turn), score(turn.First, turn.Second)}
}

func (p Printer) player(player report.Player) string {
	return p.Paint(FirstPlayer+Style(player), player.In(p.Lang))
}

// takes writes the coins of a turn and their sum, as far as a column has room.
func takes(g *report.Game, turn report.Turn) string {
	const room = 24
	if sum := g.Takes(turn); len(sum) <= room {
		return sum
	}
	return turn.Gain.String()
}

const scoreMark = " : "

func score(first, second exact.Number) string { return first.String() + scoreMark + second.String() }

// turns plays a line out with its running score.
func (p Printer) turns(g *report.Game, turns []report.Turn) {
	p.longTable(turnColumns(), len(turns), func(i int) []string { return p.turnCells(g, turns[i]) })
}

// longTable writes a table with a row for each of n moves, or both its ends.
func (p Printer) longTable(columns []Column, n int, cells func(i int) []string) {
	var rows [][]string
	for i := range p.bothEnds(n, fewTurns) {
		if i == gap {
			rows = append(rows, []string{"..."})
		} else {
			rows = append(rows, cells(i))
		}
	}
	p.Table(columns, rows)
	p.sayLeftOut(p.leftOut(n, fewTurns))
}

func (p Printer) sayLeftOut(moves int) {
	if moves > 0 && p.Markdown {
		p.Blank()
	}
	if moves > 0 {
		p.SayIn(Faint, "  ", words.MovesLeftOut.With(moves))
	}
}
