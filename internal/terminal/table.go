package terminal

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/coinline/coinline/internal/words"
)

// A Column is a table's heading and how its cells align.
type Column struct {
	Heading words.Phrase
	Right   bool
}

// Table writes rows under headings. A row may be shorter than the headings.
func (p Printer) Table(columns []Column, rows [][]string) {
	headings, widths := make([]string, len(columns)), make([]int, len(columns))
	for i, column := range columns {
		headings[i] = column.Heading.In(p.Lang)
		widths[i] = lipgloss.Width(headings[i])
		for _, cells := range rows {
			if i < len(cells) {
				widths[i] = max(widths[i], lipgloss.Width(cells[i]))
			}
		}
		if p.Markdown {
			widths[i] = max(widths[i], len("--:"))
		}
	}

	line := func(cells []string) string {
		padded := make([]string, len(columns))
		copy(padded, cells)
		for i, column := range columns {
			padded[i] = pad(padded[i], widths[i], column.Right)
		}
		if p.Markdown {
			return "| " + strings.Join(padded, " | ") + " |"
		}
		return strings.TrimRight("  "+strings.Join(padded, "  "), " ")
	}

	p.Line(p.Paint(Faint, line(headings)))
	if p.Markdown {
		rules := make([]string, len(columns))
		for i, column := range columns {
			rules[i] = strings.Repeat("-", widths[i])
			if column.Right {
				rules[i] = rules[i][1:] + ":"
			}
		}
		p.Line(line(rules))
	}
	for _, cells := range rows {
		p.Line(line(cells))
	}
}

// pad widens text to a number of columns, in which a Chinese character takes two.
func pad(text string, width int, alignRight bool) string {
	spaces := strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
	if alignRight {
		return spaces + text
	}
	return text + spaces
}
