package terminal

import (
	"slices"
	"strconv"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// Review writes a line of play graded move by move, and why it ends as it does.
func (p Printer) Review(g *report.Game, r report.Review) {
	if len(r.Moves) == 0 {
		p.openings(g, r)
		return
	}
	p.graded(g, r)
	if len(r.Finish) > 0 {
		p.Blank()
		p.Say(words.FinishedBest)
		p.turns(g, r.Finish)
	}

	p.Blank()
	p.Say(words.ThisLine.With(r.Result.Verdict()))
	p.Say(words.BestPlay.With(r.BestPlay.Result.Verdict()))
	p.Blank()
	p.SayIn(Bold, "", r.Summary())
	if r.Correction != nil {
		p.Blank()
		p.Say(words.BestPlayFrom.With(r.Correction.Turns[0].Number))
		p.turns(g, r.Correction.Turns)
	}
}

// graded shows both ends of a long line, and its first and last turning point.
func (p Printer) graded(g *report.Game, r report.Review) {
	shown := slices.Collect(p.bothEnds(len(r.Moves), fewTurns))
	if n := len(r.TurningPoints); n > 0 {
		shown = append(shown, r.TurningPoints[0], r.TurningPoints[n-1])
	}
	shown = slices.DeleteFunc(shown, func(i int) bool { return i == gap })
	slices.Sort(shown)
	shown = slices.Compact(shown)

	var rows [][]string
	for k, i := range shown {
		if k > 0 && i > shown[k-1]+1 {
			rows = append(rows, []string{"..."})
		}
		move := r.Moves[i]
		cells := p.turnCells(g, move.Turn)
		if move.Loss.Sign() > 0 {
			loss := p.Paint(Warning, move.Loss.String())
			if _, turning := slices.BinarySearch(r.TurningPoints, i); turning {
				loss = p.Paint(Bad, "!! "+move.Loss.String())
			}
			cells = append(cells, loss, words.Or(move.Best[:min(len(move.Best), 2)]).In(p.Lang))
		}
		rows = append(rows, cells)
	}
	p.Table(append(turnColumns(), Column{words.ColumnLoss, true}, Column{Heading: words.ColumnBetter}), rows)
	p.sayLeftOut(len(r.Moves) - len(shown))
	if len(r.TurningPoints) > 0 {
		p.SayIn(Faint, "  ", words.TurningMark)
	}
}

// openings is the proof of the verdict: no first move does better.
func (p Printer) openings(g *report.Game, r report.Review) {
	best := r.BestPlay
	if len(r.Openings) > 0 {
		p.Say(words.EachOpening)
		columns := []Column{
			{words.ColumnMove, false}, {words.ColumnTakes, false}, {words.ColumnReply, false},
			{words.ColumnFinal, true}, {words.ColumnWinner, false}, {verbatim(""), false},
		}
		p.longTable(columns, len(r.Openings), func(i int) []string {
			opening, reply := r.Openings[i], "-"
			if opening.Reply != nil {
				reply = p.briefTurn(*opening.Reply)
			}
			result := opening.Result
			winner := [...]words.Text{words.Second, words.NoWinner, words.First}[result.Margin.Sign()+1]
			return []string{opening.Move.String(), takes(g, opening.Turn), reply, score(result.First, result.Second), winner.In(p.Lang), p.bestMark(opening.IsBest)}
		})
		p.Blank()
		if best.Result.Margin.Sign() <= 0 {
			p.Say(words.NoOpeningWins)
		}
	}
	p.SayIn(Bold, "", best.Result.Verdict())
	if len(best.Turns) > 0 {
		p.Blank()
		p.Say(words.TheBestLine)
		p.turns(g, best.Turns)
	}
}

func (p Printer) briefTurn(turn report.Turn) string {
	return words.MoveTakes.With(turn.Move, turn.Gain).In(p.Lang)
}

// Beside writes a review's line next to best play, move by move.
func (p Printer) Beside(r report.Review) {
	best := r.BestPlay.Turns
	p.Say(words.GreedyBeside)
	columns := []Column{
		{words.ColumnNumber, true}, {words.ColumnPlayer, false},
		{words.ColumnGreedy, false}, {words.ColumnScore, true}, {words.ColumnBestPlay, false}, {words.ColumnScore, true},
	}
	p.longTable(columns, max(len(r.Moves), len(best)), func(i int) []string {
		cells := []string{strconv.Itoa(i + 1), p.player(report.Player(i % 2)), "", "", "", ""}
		if i < len(r.Moves) {
			cells[2], cells[3] = p.briefTurn(r.Moves[i].Turn), score(r.Moves[i].First, r.Moves[i].Second)
		}
		if i < len(best) {
			cells[4], cells[5] = p.briefTurn(best[i]), score(best[i].First, best[i].Second)
		}
		return cells
	})
	p.Blank()
	p.Say(words.GreedyGraded)
}
