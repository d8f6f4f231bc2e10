package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/judge/check"
	"github.com/coinline/coinline/internal/judge/diagnose"
	"github.com/coinline/coinline/internal/judge/search"
	"github.com/coinline/coinline/internal/words"
)

// Check writes a check's verdict and what lies behind it, then what it found
// beyond the limits.
func (p Printer) Check(r check.Report) {
	beyond := r.Findings
	switch failure := r.Failure(); {
	case r.Verdict == search.CE:
		p.Blank()
		p.SayIn(Bad, "", words.CheckDoesNotCompile)
		for line := range strings.SplitSeq(r.Message, "\n") {
			p.Line("  " + printable(line))
		}
	case failure != nil:
		p.Blank()
		p.SayIn(Bad, "", diagnose.Headline(*failure, r.Options.Time, r.Caps))
		p.finding(r, *failure)
		p.diagnosis(r)
		beyond = beyond[1:]
	case r.Options.Only == nil:
		p.Blank()
		p.SayIn(Good, "", words.CheckAccepted)
		p.SayIn(Plain, "  ", r.Coverage()...)
	case len(beyond) == 0:
		p.Blank()
		p.SayIn(Good, "", words.CheckCasePasses)
	}
	if len(beyond) > 0 {
		p.Blank()
		p.beyond(r, beyond)
	}
}

// beyond gives each finding a line, or all of it if the user has asked for it.
func (p Printer) beyond(r check.Report, findings []search.Finding) {
	switch {
	case r.Options.Strict:
		p.SayIn(Bold, "", words.CheckBeyondStrict)
	case r.Options.Only != nil:
		p.SayIn(Bold, "", words.CheckBeyond)
	default:
		p.Say(words.CheckBeyondBriefly)
		for _, f := range findings {
			p.SayIn(Faint, "  ", r.Brief(f))
		}
		return
	}
	for _, f := range findings {
		p.Blank()
		p.SayIn(Warning, "", words.CheckInDomain.With(words.CheckDomain(string(f.Domain)), diagnose.Headline(f, r.Options.Time, r.Caps)))
		p.finding(r, f)
	}
}

// The columns of a finding.
const labelWidth, valueWidth = 10, Width - 13

func (p Printer) finding(r check.Report, f search.Finding) {
	const mostLines = 30
	for _, field := range r.Fields(f, valueWidth) {
		lines := strings.Split(field.Value.In(p.Lang), "\n")
		if field.IsProse {
			lines = Wrap(field.Value.In(p.Lang), valueWidth)
		}
		if len(lines) > mostLines {
			lines = append(lines[:mostLines], "…")
		}
		p.field(field.Label, lines...)
	}
	p.field(words.CheckLabelSaved, f.File)
	p.field(words.CheckLabelReplay, f.Replay)
	if remarks := r.Remarks(f); remarks != nil {
		p.SayIn(Plain, "  ", remarks...)
	}
}

func (p Printer) field(label words.Phrase, lines ...string) {
	name := label.In(p.Lang)
	for _, line := range lines {
		if line = strings.TrimRight(line, "\r"); line != "" {
			p.Line("  " + p.Paint(Faint, pad(name, labelWidth, false)) + " " + printable(line))
			name = ""
		}
	}
}

// diagnosis writes the mistake, the first wrong cell and the fix.
func (p Printer) diagnosis(r check.Report) {
	if r.Mistake != nil {
		p.Blank()
		p.SayIn(Bold, "", words.CheckMistake.With(r.Mistake.ID))
		p.SayIn(Plain, "  ", r.Mistake.Says...)
		p.field(words.CheckLabelDemo, r.Demo)
	}
	if r.Table != nil {
		p.Blank()
		p.Marked(r.Table, r.WrongCell)
	}
	if r.Repair != nil {
		p.Blank()
		p.Fix(*r.Repair)
	}
}

// Class writes one table of a class's results, then what kept files from being
// checked, any fixes, and the counts.
func (p Printer) Class(reports []check.Report) {
	rows := [][]string{{}}
	for _, heading := range []words.Text{words.ClassFile, words.ClassVerdict, words.ClassCase, words.ClassTime, words.ClassMistake} {
		rows[0] = append(rows[0], p.Paint(Faint, heading.In(p.Lang)))
	}
	for _, r := range reports {
		style := Good
		if r.Fails() {
			style = Bad
		} else if r.Verdict == search.Skip {
			style = Warning
		}
		seconds := fmt.Sprintf("%5.1fs", r.Took.Seconds())
		rows = append(rows, []string{words.Escape(r.Label()), p.Paint(style, string(r.Grade())), r.FailingCase(24), seconds, r.MistakeID()})
	}
	p.columns(rows)

	for _, r := range reports {
		if r.Message != "" {
			first, _, _ := strings.Cut(r.Message, "\n")
			says := words.ClassMessage.With(words.Escape(r.Label()), printable(first))
			if strings.Contains(first, r.Label()) {
				says = words.Verbatim.With(printable(first))
			}
			p.Blank()
			p.Say(says)
		} else if r.Fix != nil {
			p.Blank()
			p.Line(p.Paint(Bold, words.Escape(r.Label())))
			p.Fix(*r.Repair)
		}
	}

	p.Blank()
	p.counts(words.ClassVerdicts, check.Tally(reports, func(r check.Report) string { return string(r.Grade()) }))
	p.counts(words.ClassMistakes, check.Tally(reports, check.Report.MistakeID))
	p.counts(words.ClassProblems, check.Tally(reports, func(r check.Report) string { return r.Problem }))
}

// columns aligns rows, and unlike Table keeps each on a line however wide it is.
func (p Printer) columns(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, cells := range rows {
		for i, cell := range cells {
			widths[i] = max(widths[i], widthOf(cell))
		}
	}
	for _, cells := range rows {
		padded := slices.Clone(cells)
		for i, cell := range cells {
			padded[i] = pad(cell, widths[i], false)
		}
		p.Line(strings.TrimRight(strings.Join(padded, "  "), " "))
	}
}

func (p Printer) counts(sentence words.Text, counts []check.Count) {
	var parts []string
	for _, count := range counts {
		parts = append(parts, fmt.Sprint(count.Of, " ", count.Times))
	}
	if parts != nil {
		p.Say(sentence.With(strings.Join(parts, words.ClassComma.In(p.Lang))))
	}
}

// printable keeps a line of a compiler or a solution from driving the terminal.
func printable(line string) string { return words.Escape(strings.ReplaceAll(line, "\t", " ")) }
