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
	ID       string
	Title    string // as the judge has it
	Function string // what a solution must define; empty if it is a whole program
	Format   Format
	Form     Form
	Limits   Limits

	rule  string // empty for a pile
	takes string // of a pile, unless each case has its own
}

// A Case is one game: a row of coins, or a pile.
type Case struct {
	Coins []int64
	Pile  int64
	Takes []int64 // only where the input lists them
	Line  int     // where the case begins, if it was read
}

// Size is what "shortest" and "longest" compare: the coins in a row or a pile.
func (c Case) Size() int64 { return c.Pile + int64(len(c.Coins)) }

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
