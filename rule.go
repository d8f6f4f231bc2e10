package coinline

import (
	"fmt"
	"iter"
	"strings"
)

// A Rule says which moves are legal. The zero Rule is the classic game,
// "left:1-2". Rules that allow the same moves compare equal.
type Rule struct {
	name string // canonical, and empty for the classic game
}

const classicName = "left:1-2"

// A solver defines a rule. Everything else is written once on top of it.
type solver interface {
	shape() Shape
	maxCoins() int
	// moves yields each legal move and where it leads: left before right,
	// smaller count first.
	moves(at Position) iter.Seq2[Move, Position]
	// margins analyses a row, for any position that moves can reach.
	margins(sums prefixSums) marginFunc
}

// A marginFunc returns the mover's margin at a position.
type marginFunc func(Position) int64

// An openingSolver has a cheaper way to the positions one move from the start.
type openingSolver interface {
	openingMargins(sums prefixSums) marginFunc
}

// A lineSolver has a cheaper way to a best line than weighing each move.
type lineSolver interface {
	line(sums prefixSums, from Position) iter.Seq2[Move, Position]
}

// namedSolvers lists the rules that take no parameter.
var namedSolvers = [...]struct {
	name string
	solver
}{
	{"ends", ends{}},
	{"runs", runs{tile: 128}},
	{"doubling", doubling{}},
	{"doubling-last", doubling{forgets: true}},
}

// Rules returns one rule of each kind, the classic game first.
func Rules() []Rule {
	rules := []Rule{{}}
	for _, named := range namedSolvers {
		rules = append(rules, Rule{named.name})
	}
	return rules
}

// ParseRule reads the name of a rule:
//
//	left:1-2       one or two coins from the left; any set of counts, as in left:2-5,9
//	ends           one coin from either end
//	runs           any number of coins from one end
//	doubling       1 to 2M from the left; M starts at 1, then is the largest take so far
//	doubling-last  1 to 2M from the left; M starts at 1, then is the last take
func ParseRule(name string) (Rule, error) {
	name, _, err := findSolver(name)
	if err != nil || name == classicName {
		return Rule{}, err
	}
	return Rule{name}, nil
}

func findSolver(name string) (canonical string, _ solver, _ error) {
	if text, ok := strings.CutPrefix(name, "left:"); ok {
		set, err := parseCounts(text)
		if err != nil {
			return "", nil, fmt.Errorf("rule %q: %w", name, err)
		}
		return "left:" + set.String(), left{set}, nil
	}
	for _, named := range namedSolvers {
		if named.name == name {
			return name, named.solver, nil
		}
	}
	return "", nil, fmt.Errorf("rule %q: %w", name, ErrSyntax)
}

func (r Rule) solver() solver {
	_, s, _ := findSolver(r.String()) // only valid names get into a Rule
	return s
}

// String returns the rule's shortest name, which [ParseRule] reads.
func (r Rule) String() string {
	if r.name == "" {
		return classicName
	}
	return r.name
}

// MaxCoins returns the length of the longest row that [Solve] and [NewGame]
// accept under r.
func (r Rule) MaxCoins() int { return r.solver().maxCoins() }

// Shape returns the form of the table that explains r.
func (r Rule) Shape() Shape { return r.solver().shape() }
