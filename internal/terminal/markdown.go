package terminal

import (
	"fmt"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// markdownCells is cells as one table, which has no width to keep to.
func (p Printer) markdownCells(e *report.Explanation, positions []coinline.Position) {
	columns := []Column{{Heading: words.ColumnCell}, {Heading: words.ColumnLeft}, {Heading: words.ColumnWorking}}
	if e.IsClassic() {
		columns = append(columns[:2], Column{Heading: words.CaseA}, Column{Heading: words.CaseB})
	}
	columns = append(columns, Column{words.ColumnValue, true}, Column{Heading: words.ColumnBest})

	var rows [][]string
	for k := range p.bothEnds(len(positions), fewCells) {
		if k == gap {
			rows = append(rows, []string{"..."})
			continue
		}
		cell := e.Cell(positions[k])
		cells := []string{"`" + e.Name(cell.Place) + "`", e.Game.ListCoins(cell.I, cell.To, "")}
		cells = append(cells, p.markdownWorking(e, cell)...)
		best := ""
		if len(cell.Best) > 0 {
			best = words.Or(cell.Best).In(p.Lang)
		}
		rows = append(rows, append(cells, p.Paint(Bold, cell.Value.String()), best))
	}
	p.Table(columns, rows)
	p.Blank()
	if n := p.leftOut(len(positions), fewCells); n > 0 {
		p.Say(words.CellsLeftOut.With(n))
	}
}

// markdownWorking fills a column for each classic case, or one for all moves.
func (p Printer) markdownWorking(e *report.Explanation, cell report.Cell) []string {
	var workings []string
	options := p.shownOptions(cell)
	for _, option := range options {
		if e.IsClassic() {
			workings = append(workings, fmt.Sprintf("`%s`", e.Working(cell, option)))
		} else {
			workings = append(workings, fmt.Sprintf("%v: `%s`", option.Move, e.Working(cell, option)))
		}
	}
	if note, isBase := e.BaseCase(cell); isBase && len(options) == 0 {
		workings = append(workings, note.In(p.Lang))
	}
	if e.IsClassic() {
		return append(workings, "")[:2]
	}
	if more := len(cell.Options) - len(options); more > 0 {
		workings = append(workings, words.OptionsLeftOut.With(more).In(p.Lang))
	}
	return []string{strings.Join(workings, "; ")}
}
