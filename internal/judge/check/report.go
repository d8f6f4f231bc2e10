package check

import (
	"encoding/json"
	"math/big"
	"strconv"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// A Verdict is a judge's word on a solution or a row.
type Verdict string

// The verdicts.
const (
	AC  Verdict = "AC"
	WA  Verdict = "WA"
	RE  Verdict = "RE"
	TLE Verdict = "TLE"
	MLE Verdict = "MLE"
	CE  Verdict = "CE"
)

func (v Verdict) isCap() bool { return v == TLE || v == MLE }

// A Report is the result of checking one solution.
type Report struct {
	Problem  string    `json:"problem"`
	Function string    `json:"function,omitempty"`
	Verdict  Verdict   `json:"verdict"`
	Rows     int       `json:"rows"`
	Findings []Finding `json:"findings"`          // that within the limits first
	Message  string    `json:"message,omitempty"` // the compiler's

	Tried Coverage       `json:"-"`
	Notes []words.Phrase `json:"-"`
}

// Coverage is what a search reached within the limits.
type Coverage struct {
	Rows    int
	Small   int64 // every small case up to this size was tried
	Largest int64
}

// A Finding is a case that a solution fails on a fresh run.
type Finding struct {
	Verdict  Verdict `json:"verdict"`
	Domain   Domain  `json:"domain"`
	InLimits bool    `json:"in_limits"`
	Shown
	Earlier  []Shown `json:"earlier,omitzero"` // the cases that must come before it in one input
	Expected Answer  `json:"expected"`
	Got      *Answer `json:"got"` // nil if there was none
	OnlyTies bool    `json:"only_ties"`

	Line    []coinline.Move `json:"line,omitzero"`     // a best line, unless the row is long
	Flooded bool            `json:"flooded,omitzero"`  // an RE for printing too much
	Message string          `json:"message,omitempty"` // a stack trace, or how the process ended
	File    string          `json:"file,omitempty"`    // the caller sets these two
	Replay  string          `json:"replay"`

	Proof    words.Phrase `json:"-"` // why Expected is right
	Smallest bool         `json:"-"` // every smaller small case passed
}

// Shown is a case with its fields in JSON, where an empty row or pile is still written.
type Shown struct {
	Coins []int64 `json:"coins,omitzero"`
	Pile  *int64  `json:"pile,omitzero"`
	Takes []int64 `json:"takes,omitzero"`

	Case problem.Case `json:"-"`
}

func show(p *problem.Problem, c problem.Case) Shown {
	if p.IsPile() {
		return Shown{Pile: &c.Pile, Takes: c.Takes, Case: c}
	}
	return Shown{Coins: append([]int64{}, c.Coins...), Case: c}
}

// An Answer is a line that a judge compares.
type Answer string

// MarshalJSON writes a truth value or a whole number as one, and the rest as text.
func (a Answer) MarshalJSON() ([]byte, error) {
	if n, err := strconv.ParseInt(string(a), 10, 64); a == "true" || a == "false" || err == nil && strconv.FormatInt(n, 10) == string(a) {
		return []byte(a), nil
	}
	return json.Marshal(string(a))
}

func newFinding(p *problem.Problem, t trial, domain Domain) Finding {
	const longestLine = 1000
	f := Finding{
		Verdict: t.verdict, Domain: domain, InLimits: domain != Stack && p.Allows(t.Case), Shown: show(p, t.Case),
		Expected: Answer(t.expected), Flooded: t.flooded, Message: t.trace,
	}
	for _, c := range t.earlier {
		f.Earlier, f.InLimits = append(f.Earlier, show(p, c)), f.InLimits && p.Allows(c)
	}
	if t.verdict != WA {
		return f
	}
	if f.Got = new(Answer(t.got)); p.IsPile() {
		f.Proof = pileProof(p, t)
	} else if best, err := report.Solve(p.Rule(), row.Row{Coins: t.Coins}, len(t.Coins) <= longestLine); err == nil {
		f.Proof, f.Line = best.Verdict(), best.Line
	}
	return f
}

// pileProof names a winning move, from the first pile that the answer has wrong.
func pileProof(p *problem.Problem, t trial) words.Phrase {
	size := t.Pile
	if p.Form == problem.EveryPile {
		for size = 1; size < t.Pile && size <= int64(len(t.got)) && t.got[size-1] == t.expected[size-1]; {
			size++
		}
	}
	pile, err := p.NewPile(t.Case)
	if err != nil {
		return nil
	}
	if wins, _ := pile.Wins(big.NewInt(size)); !wins { // the case has been answered, so this can be
		return words.CheckPileLoses.With(size)
	}
	moves, _ := pile.Best(big.NewInt(size))
	return words.CheckPileWins.With(size, moves[0].Count, size-int64(moves[0].Count))
}
