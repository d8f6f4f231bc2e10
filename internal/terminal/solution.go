package terminal

import (
	"io"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// Solution writes the answer for a lone row.
func (p Printer) Solution(s report.Solution) {
	p.SayIn(Bold, "", s.Verdict())
	p.Say(s.Advice())
	p.bestLine("", s)
}

// Verdict writes only whether the first player wins, the same in every language.
func (p Printer) Verdict(firstWins bool) {
	line := "false\n"
	if firstWins {
		line = "true\n"
	}
	_, _ = io.WriteString(p.Out, line)
}

// NumberedSolution writes the answer for one of several rows, counted from 1.
func (p Printer) NumberedSolution(number int64, s report.Solution) {
	p.Line(words.NumberedRow.With(number, p.Paint(Bold, s.Verdict().In(p.Lang))).In(p.Lang))
	p.Line("  " + s.Advice().In(p.Lang))
	p.bestLine("  ", s)
}

// bestLine is not wrapped, so that it can be pasted after --moves.
func (p Printer) bestLine(indent string, s report.Solution) {
	if len(s.Line) > 0 {
		p.Line(indent + words.BestLine.With(report.FormatMoves(s.Line)).In(p.Lang))
	}
}
