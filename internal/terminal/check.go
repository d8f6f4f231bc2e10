package terminal

import (
	"strings"

	"github.com/coinline/coinline/internal/judge/check"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// Check writes a check's verdict, then what it found beyond the limits.
func (p Printer) Check(r check.Report, opts check.Options) {
	beyond := r.Findings
	switch {
	case r.Verdict == check.CE:
		p.Blank()
		p.SayIn(Bad, "", words.CheckDoesNotCompile)
		for line := range strings.SplitSeq(r.Message, "\n") {
			p.Line("  " + printable(line))
		}
	case r.Verdict != check.AC:
		p.Blank()
		p.SayIn(Bad, "", failure(r.Findings[0], opts))
		p.finding(r.Findings[0], opts)
		beyond = beyond[1:]
	case opts.Only == nil:
		p.Blank()
		p.SayIn(Good, "", words.CheckAccepted)
		p.SayIn(Plain, "  ", coverage(r.Tried, opts)...)
	case len(beyond) == 0:
		p.Blank()
		p.SayIn(Good, "", words.CheckCasePasses)
	}

	for i, f := range beyond {
		if p.Blank(); i == 0 {
			heading := words.CheckBeyond
			if opts.Strict {
				heading = words.CheckBeyondStrict
			}
			p.SayIn(Bold, "", heading)
			p.Blank()
		}
		p.SayIn(Warning, "", words.CheckInDomain.With(words.CheckDomain(string(f.Domain)), failure(f, opts)))
		p.finding(f, opts)
	}
}

func coverage(tried check.Coverage, opts check.Options) []words.Phrase {
	count := words.CheckTriedRows
	if opts.Problem.IsPile() {
		count = words.CheckTriedCases
	}
	phrases := []words.Phrase{count.With(tried.Rows, tried.Largest, opts.Seed)}
	if tried.Small >= max(1, opts.Problem.Limits.Length.Min) {
		phrases = append(phrases, words.CheckTriedSmall.With(tried.Small))
	}
	return append(phrases, words.CheckNoProof)
}

func failure(f check.Finding, opts check.Options) words.Phrase {
	switch {
	case f.Verdict == check.WA:
		return words.CheckWrongAnswer
	case f.Verdict == check.TLE:
		return words.CheckOutOfTime.With(opts.Limits.Time)
	case f.Verdict == check.MLE:
		return words.CheckOutOfMemory.With(opts.Limits.Memory >> 20)
	case f.Flooded:
		return words.CheckFlooded.With(opts.Limits.Output >> 20)
	}
	return words.CheckCrashed
}

func (p Printer) finding(f check.Finding, opts check.Options) {
	const labelWidth, valueWidth = 10, Width - 13
	field := func(label words.Text, lines ...string) {
		name := label.In(p.Lang)
		for _, line := range lines {
			if line != "" {
				p.Line("  " + p.Paint(Faint, pad(name, labelWidth, false)) + " " + printable(line))
				name = ""
			}
		}
	}
	answer := func(a check.Answer) string {
		if a == "" {
			return words.CheckNothing.In(p.Lang)
		}
		return cutShort(string(a), valueWidth)
	}

	input := f.Input(opts.Problem)
	for i, earlier := range input[:len(f.Earlier)] {
		input[i] = cutShort(earlier, valueWidth)
	}
	field(words.CheckLabelEarlier, input[:len(f.Earlier)]...)
	text := input[len(f.Earlier)]
	switch pile, takes, _ := strings.Cut(text, ":"); {
	case f.Pile != nil:
		field(words.CheckLabelPile, pile)
		field(words.CheckLabelTakes, cutShort(takes, 3*valueWidth))
	case len(text) > valueWidth || strings.Contains(text, "*"):
		field(words.CheckLabelRow, words.CheckCoinCount.With(cutShort(text, valueWidth-16), len(f.Coins)).In(p.Lang))
	default:
		field(words.CheckLabelRow, text)
	}
	field(words.CheckLabelExpected, answer(f.Expected))
	if f.Got != nil {
		field(words.CheckLabelGot, answer(*f.Got))
	}
	if f.Proof != nil {
		field(words.CheckLabelWhy, Wrap(f.Proof.In(p.Lang), valueWidth)...)
	}
	field(words.CheckLabelLine, cutShort(report.FormatMoves(f.Line), 3*valueWidth))
	field(words.CheckLabelError, strings.Split(f.Message, "\n")...)
	field(words.CheckLabelSaved, f.File)
	field(words.CheckLabelReplay, f.Replay)
	if f.Earlier != nil {
		p.SayIn(Plain, "  ", words.CheckAfterOthers.With(len(input)))
	}
	if f.OnlyTies {
		p.SayIn(Plain, "  ", words.CheckOnlyTies)
	}
	if f.Smallest {
		p.SayIn(Plain, "  ", words.CheckSmallest)
	}
}

// printable keeps a line of a compiler or a solution from driving the terminal.
func printable(line string) string { return words.Escape(strings.ReplaceAll(line, "\t", " ")) }

func cutShort(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width-1]) + "…"
	}
	return text
}
