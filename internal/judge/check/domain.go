package check

import (
	"math"
	"slices"

	"github.com/coinline/coinline/internal/judge/cases"
	"github.com/coinline/coinline/internal/judge/problem"
)

// A Domain is a kind of case.
type Domain string

// The domains. Zeros and Negative are within some problems' limits.
const (
	Positive Domain = "positive"
	Empty           = Domain(cases.Empty)
	Zeros           = Domain(cases.Zeros)
	Negative        = Domain(cases.Negatives)
	Overflow        = Domain(cases.Overflow)
	Long            = Domain(cases.TooLong)
	Stack    Domain = "stack" // it fails only at the language's default stack
	Other    Domain = "other" // beyond the limits in some other way, as a given case may be
)

func domainOf(p *problem.Problem, c problem.Case) Domain {
	if c.Size() == 0 {
		return Empty
	}
	least, most, sum := int64(1), int64(0), int64(0)
	for _, coin := range c.Coins {
		least, most, sum = min(least, coin), max(most, coin, -coin), sum+coin
	}
	bySign := Positive
	if least < 0 {
		bySign = Negative
	} else if least == 0 {
		bySign = Zeros
	}

	switch breaches := p.Breaches(c); {
	case len(breaches) == 0:
		return bySign
	case len(breaches) > 1:
	case breaches[0].Limit == "pile", breaches[0].Limit == "length" && int64(len(c.Coins)) > p.Limits.Length.Max:
		return Long
	case breaches[0].Limit != "value":
	case least < 1 && most <= p.Limits.Value.Max:
		return bySign
	case least > 0 && sum > math.MaxInt32:
		return Overflow
	}
	return Other
}

// keeps returns a test for the cases that one may shrink to.
func keeps(p *problem.Problem, from problem.Case) func(problem.Case) bool {
	if p.Allows(from) {
		return p.Allows
	}
	domain := domainOf(p, from)
	return func(c problem.Case) bool {
		// A zero among negative coins could turn their fault into another.
		return domainOf(p, c) == domain && !p.Allows(c) && (domain != Negative || !slices.Contains(c.Coins, 0))
	}
}
