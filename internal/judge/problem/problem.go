// Package problem knows the online judges' coin problems: how each one's input
// is written, what its limits are, and how its answer is printed.
package problem

import (
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/words"
)

// A Problem is a game as one judge sets it.
type Problem struct {
	ID     string
	Title  string     // as the judge has it
	Name   words.Text // as the judge has it, and in Chinese
	Shape  Shape
	Format Format
	Form   Form
	Limits Limits
	Conventions

	rule  string // empty for a pile
	takes string // of a pile, unless each case has its own
}

// Conventions say how a judge runs a solution.
type Conventions struct {
	Function        string // what the judge calls; empty if it calls none
	Files           string // a program may read FILES.in and write FILES.out
	OutputPath      bool   // a program may write to the file that $OUTPUT_PATH names
	OverflowIsError bool   // signed overflow in C and C++ is a runtime error
}

// ReadsInput reports whether a solution may be a whole program. Where there is a
// Function too, it may be either.
func (p *Problem) ReadsInput() bool { return p.Format != Arguments }

// Sizes returns the limits of [Case.Size].
func (p *Problem) Sizes() Range { return *p.sizes() }

// Sized returns the problem with other limits of [Case.Size].
func (p *Problem) Sized(sizes Range) *Problem {
	changed := *p
	*changed.sizes() = sizes
	return &changed
}

func (p *Problem) sizes() *Range {
	if p.Shape.Has(Pile) {
		return &p.Limits.Pile
	}
	return &p.Limits.Length
}

// All returns every problem. The caller must not change them.
func All() []*Problem { return table }

// IDs returns the ID of every problem.
func IDs() (ids []string) {
	for _, p := range table {
		ids = append(ids, p.ID)
	}
	return ids
}

// Find returns the problem with an ID, and suggests the nearest for a wrong one.
func Find(id string) (*Problem, error) {
	for _, p := range table {
		if strings.EqualFold(p.ID, id) {
			return p, nil
		}
	}
	return nil, words.UnknownProblem.Refuse(words.Quote(id), words.Or(words.Nearest(id, IDs())))
}

// IsPile reports whether the problem's cases are piles and not rows.
func (p *Problem) IsPile() bool { return p.rule == "" }

// ListsTakes reports whether each case is a pile with takes of its own.
func (p *Problem) ListsTakes() bool { return p.IsPile() && p.takes == "" }

// Rule returns the rule of a problem on rows.
func (p *Problem) Rule() coinline.Rule {
	rule, _ := coinline.ParseRule(p.rule) // a test reads each rule of the table
	return rule
}

// RuleName names the game: a rule, "pile 1-3", or "pile" if cases list the takes.
func (p *Problem) RuleName() string {
	if p.IsPile() {
		return strings.TrimSpace("pile " + p.takes)
	}
	return p.rule
}
