package coinline

import (
	"fmt"
	"strings"
)

// A Rule says which moves are legal. The zero Rule is the classic game,
// "left:1-2". Built-in rules that allow the same moves compare equal.
type Rule struct {
	name    string // canonical, and empty for the classic game
	defined *kind  // nil for a built-in rule
}

const classicName = "left:1-2"

// A kind is what a rule is before it meets a row.
type kind struct {
	shape    Shape
	maxCoins int
	open     func(coins []int64) (board, error)
	solve    func(coins []int64) (Result, error) // if not nil, needs no board
}

// Classic takes one or two coins from the left. It is the zero Rule.
func Classic() Rule { return Rule{} }

// Ends takes one coin from either end.
func Ends() Rule { return Rule{name: "ends"} }

// Runs takes any number of coins from one end.
func Runs() Rule { return Rule{name: "runs"} }

// Doubling takes 1 to 2M coins from the left. M starts at 1, then is the largest
// take so far.
func Doubling() Rule { return Rule{name: "doubling"} }

// DoublingLast is [Doubling] with M the last take.
func DoublingLast() Rule { return Rule{name: "doubling-last"} }

// EndsRest takes a coin from either end, and gains the sum of those that remain.
func EndsRest() Rule { return Rule{name: "ends-rest"} }

// Merge gains the sum of the leftmost two or more coins, and puts that sum back
// as one coin.
func Merge() Rule { return Rule{name: "merge"} }

// Circle first picks any coin of a circle, and then is [Ends] on the row from the
// next coin round to the one before.
func Circle() Rule { return Rule{name: "circle"} }

// Nim takes any number of coins from one pile, and whoever cannot move loses. The
// row is the piles' sizes.
func Nim() Rule { return Rule{name: "pile:any"} }

// Rules returns one built-in rule of each kind, the classic game first.
func Rules() []Rule {
	return []Rule{
		Classic(), Ends(), Runs(), Doubling(), DoublingLast(),
		{name: "ends:1-2"}, EndsRest(), Merge(), Circle(), Nim(), {name: "misere:any"},
	}
}

// ParseRule reads the name of a built-in rule:
//
//	left:1-2       one or two coins from the left; any set of counts, as in left:2-5,9
//	ends           one coin from either end
//	runs           any number of coins from one end
//	doubling       1 to 2M from the left; M starts at 1, then is the largest take so far
//	doubling-last  1 to 2M from the left; M starts at 1, then is the last take
//	ends:1-2       a listed count from either end; ends:1 is ends
//	ends-rest      see [EndsRest]
//	merge          see [Merge]
//	circle         see [Circle]
//	pile:TAKES     from one pile, with TAKES as for [NewPile]; whoever cannot move loses
//	misere:TAKES   the same, but whoever cannot move wins
func ParseRule(name string) (Rule, error) {
	canonical, _, err := findKind(name)
	switch {
	case err != nil:
		return Rule{}, fmt.Errorf("rule %q: %w", name, err)
	case canonical == classicName:
		return Rule{}, nil
	}
	return Rule{name: canonical}, nil
}

func findKind(name string) (canonical string, _ kind, _ error) {
	switch name {
	case "ends":
		return name, endsKind(), nil
	case "runs":
		return name, runsKind(), nil
	case "doubling", "doubling-last":
		return name, doublingKind(name == "doubling-last"), nil
	case "ends-rest":
		return name, endsRestKind(), nil
	case "merge":
		return name, mergeKind(), nil
	case "circle":
		return name, circleKind(), nil
	}
	switch family, parameter, _ := strings.Cut(name, ":"); family {
	case "left", "ends":
		set, err := parseCounts(parameter)
		switch {
		case err != nil:
			return "", kind{}, err
		case family == "left":
			return "left:" + set.String(), leftKind(set), nil
		case set.largest() == 1:
			return findKind("ends")
		}
		return "ends:" + set.String(), endsCountsKind(set), nil
	case "pile", "misere":
		pile, err := NewPile(parameter, family == "misere")
		if err != nil {
			return "", kind{}, err
		}
		return family + ":" + pile.Takes(), pilesKind(pile), nil
	}
	return "", kind{}, ErrSyntax
}

func (r Rule) kind() kind {
	if r.defined != nil {
		return *r.defined
	}
	_, k, _ := findKind(r.String()) // only valid names get into a Rule
	return k
}

// String returns a built-in rule's shortest name, which [ParseRule] reads, or
// the name that [Define] was given.
func (r Rule) String() string {
	if r == (Rule{}) {
		return classicName
	}
	return r.name
}

// MarshalText writes the rule's name. It refuses a defined rule that has a
// built-in one's name, since that would come back as another game.
func (r Rule) MarshalText() ([]byte, error) {
	if _, err := ParseRule(r.name); err == nil && r.defined != nil {
		return nil, fmt.Errorf("defined rule %q has a built-in name: %w", r.name, ErrSyntax)
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a rule as [ParseRule] does. A name cannot bring back a
// defined rule, but one that r already holds is kept if the name is its own.
func (r *Rule) UnmarshalText(text []byte) error {
	if string(text) == r.String() {
		return nil
	}
	rule, err := ParseRule(string(text))
	if err == nil {
		*r = rule
	}
	return err
}

// MaxCoins returns the length of the longest row that [Solve] and [NewGame]
// accept under r. A defined rule has a budget of states instead.
func (r Rule) MaxCoins() int { return r.kind().maxCoins }

// Shape returns the form of the table that explains r.
func (r Rule) Shape() Shape { return r.kind().shape }
