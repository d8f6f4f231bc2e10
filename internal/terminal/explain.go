package terminal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// How much of a long row's lesson is shown without --all.
const (
	fewCoins      = 8 // at each end of the row
	fewCells      = 4 // at each end of the table
	fewOptions    = 6 // in one cell
	shortTriangle = 12
)

// Explanation writes the lesson on a row: the method, each cell, and the verdict.
func (p Printer) Explanation(e *report.Explanation) {
	p.paragraph(report.DescribeRule(e.Game.Rule))
	if e.Coins > 0 {
		p.code(func() { p.rowStrip(e, false) })
	}
	p.paragraph(e.Method())
	if e.IsClassic() {
		p.code(func() {
			p.Line(p.caseLabel(words.CaseA) + report.ClassicFormulas[0])
			p.Line(p.caseLabel(words.CaseB) + report.ClassicFormulas[1])
			p.Line("  " + words.LargerCase.In(p.Lang))
		})
	}

	if e.Shape == coinline.LineShape {
		p.paragraph(words.FillFromRight)
		p.cells(e, e.Table)
		if !p.Markdown && e.Coins > 0 {
			p.paragraph(words.FinishedTable)
			p.code(func() { p.rowStrip(e, true) })
		}
	} else {
		if e.Game.Rule.Shape() == coinline.TriangleShape && e.Coins > 0 {
			p.triangle(e)
		}
		p.paragraph(words.AlongBestLine)
		backwards := slices.Clone(e.Path)
		slices.Reverse(backwards)
		p.cells(e, backwards)
	}

	p.Say(e.Conclusion())
	p.SayIn(Bold, "", e.Verdict())
	if len(e.Turns) > 0 {
		if !p.Markdown {
			p.Blank()
		}
		p.paragraph(words.TheBestLine)
		p.turns(e.Game, e.Turns)
	}
}

// paragraph is Say with the empty line after it, which Markdown's Say has already.
func (p Printer) paragraph(phrases ...words.Phrase) {
	p.Say(phrases...)
	if !p.Markdown {
		p.Blank()
	}
}

// rowStrip writes the coins under their indices and, once filled, a line table.
func (p Printer) rowStrip(e *report.Explanation, filled bool) {
	labels, row := []string{"i", "v[i]"}, e.Game.Row
	if filled {
		labels = append(labels, strings.Replace(e.Name(report.Place{}), "0", "i", 1), words.ColumnBest.In(p.Lang))
	}
	var columns [][]string
	for i := range p.bothEnds(row.Len(), fewCoins) {
		if i == gap {
			columns = append(columns, slices.Repeat([]string{"..."}, len(labels)))
			continue
		}
		column := []string{" " + strconv.Itoa(i), " " + row.Number(row.Coins[i]).String()}
		if filled {
			cell := e.Cell(e.Table[row.Len()-i])
			best := report.FormatMoves(cell.Best[:min(len(cell.Best), 2)])
			if len(cell.Best) > 2 {
				best += ",..."
			}
			column = append(column, " "+p.Paint(Bold, cell.Value.String()), " "+best)
		}
		columns = append(columns, column)
	}
	p.strip(labels, columns)
}

// triangle writes the margin of every run of coins, with the best line starred.
func (p Printer) triangle(e *report.Explanation) {
	n := e.Game.Row.Len()
	if e.Shape != coinline.TriangleShape || n > shortTriangle && !p.All {
		p.paragraph(words.NoTriangle.With(shortTriangle, report.MaxTriangle))
		return
	}
	labels, columns := []string{"i \\ j"}, make([][]string, n)
	for j := range columns {
		labels = append(labels, strconv.Itoa(j))
		columns[j] = make([]string, n+1)
		columns[j][0] = p.Paint(Faint, " "+strconv.Itoa(j)+" ")
	}
	for _, at := range e.Table {
		place, text := report.PlaceOf(at), e.Value(at).String()+" "
		if slices.Contains(e.Path, at) {
			text = strings.TrimSpace(text) + "*"
		}
		columns[place.To-1][place.I+1] = text
	}
	p.paragraph(words.FillTriangle)
	p.code(func() { p.strip(labels, columns) })
}

// cells works through the cells at some positions, or both ends of many.
func (p Printer) cells(e *report.Explanation, positions []coinline.Position) {
	if p.Markdown {
		p.markdownCells(e, positions)
		return
	}
	for k := range p.bothEnds(len(positions), fewCells) {
		if k == gap {
			p.SayIn(Faint, "", words.CellsLeftOut.With(p.leftOut(len(positions), fewCells)))
		} else {
			p.cell(e, e.Cell(positions[k]))
		}
		p.Blank()
	}
}

func (p Printer) cell(e *report.Explanation, cell report.Cell) {
	title := p.Paint(Bold, e.Name(cell.Place)+" = "+cell.Value.String())
	if cell.I < cell.To {
		coins := words.CoinsLeft.With(e.Game.ListCoins(cell.I, cell.To, "")).In(p.Lang)
		if widthOf(title+"    "+coins) <= Width {
			title += "    " + p.Paint(Faint, coins)
		}
	}
	p.Line(title)
	if note, isBase := e.BaseCase(cell); isBase {
		p.SayIn(Plain, "  ", note)
	}

	options := p.shownOptions(cell)
	for _, option := range options {
		label := p.caseLabel(e.Case(option))
		if e.IsClassic() {
			// The working is too long to share a line with the case's name.
			p.Line(strings.TrimRight(label, " ") + p.bestMark(option.IsBest))
			p.SayIn(Plain, "      ", verbatim(e.Working(cell, option)))
			p.SayIn(Faint, "      ", e.ReplyNote(option))
			continue
		}
		indent := strings.Repeat(" ", widthOf(label))
		lines := Wrap(e.Working(cell, option), Width-len(indent)-widthOf(p.bestMark(option.IsBest)))
		lines[len(lines)-1] += p.bestMark(option.IsBest)
		p.Line(label + strings.Join(lines, "\n"+indent))
	}
	if more := len(cell.Options) - len(options); more > 0 {
		p.SayIn(Faint, "  ", words.OptionsLeftOut.With(more))
	}
}

func (p Printer) caseLabel(name words.Phrase) string {
	return "  " + words.CaseLabel.With(name).In(p.Lang)
}

func (p Printer) bestMark(isBest bool) string {
	if !isBest {
		return ""
	}
	return "  " + p.Paint(Good, words.BestMark.In(p.Lang))
}

// shownOptions cuts a long list down to its first few, among them a best one.
func (p Printer) shownOptions(cell report.Cell) []report.Option {
	if p.All || len(cell.Options) <= 2*fewOptions {
		return cell.Options
	}
	best := slices.IndexFunc(cell.Options, func(o report.Option) bool { return o.IsBest })
	return append(slices.Clone(cell.Options[:fewOptions-1]), cell.Options[max(best, fewOptions-1)])
}
