package suite

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/judge/problem"
)

// A solver answers a case, or returns crash.
type solver func(p *problem.Problem, c problem.Case) string

const (
	crash   = "crash"
	correct = "correct" // stands for the right answer, and saves working it out
)

// A textbook solution fills a table of margins. Its zero value is right, and
// each field is a fault of published solutions.
type textbook struct {
	floor       *int64 // stands for minus infinity
	takesTheEnd bool   // takes all of the last coins when it can
	missingIs0  bool   // scores a move past the end as 0
	in32Bits    bool
	tieGoesTo   coinline.Winner
}

func (b textbook) solve(p *problem.Problem, c problem.Case) string {
	coins, n := c.Coins, len(c.Coins)
	margins := make([]int64, n+1)
	for i := n - 1; i >= 0; i-- {
		if p.RuleName() == "ends" {
			margins[i] = 0 // margins[j] is that of coins[i:j]
			for j := i + 1; j <= n; j++ {
				margins[j] = b.best(coins[i]-margins[j], coins[j-1]-margins[j-1])
			}
			continue
		}
		options, gain := make([]int64, 0, 3), int64(0)
		for end := i + 1; end <= i+mostTaken(p); end++ {
			if end <= n {
				gain += coins[end-1]
				options = append(options, gain-margins[end])
			} else if b.missingIs0 {
				options = append(options, 0)
			}
		}
		if margins[i] = b.best(options...); b.takesTheEnd && n-i <= mostTaken(p) {
			margins[i] = gain
		}
	}
	margin := margins[0]
	if p.RuleName() == "ends" {
		margin = margins[n]
	}
	if margin == 0 && b.tieGoesTo != coinline.Tie {
		return p.Form.Verdict(b.tieGoesTo)
	}
	if first := (sum(coins) + margin) / 2; b.in32Bits && p.Form == problem.FirstTotal {
		return printMargin(p, coins, 2*int64(int32(first))-sum(coins))
	}
	return printMargin(p, coins, margin)
}

func (b textbook) best(options ...int64) int64 {
	best := slices.Max(options)
	if b.floor != nil {
		best = max(best, *b.floor)
	}
	if b.in32Bits {
		best = int64(int32(best))
	}
	return best
}

func mostTaken(p *problem.Problem) int { return int(p.RuleName()[len("left:1-")] - '0') }

func sum(coins []int64) (total int64) {
	for _, coin := range coins {
		total += coin
	}
	return total
}

func printMargin(p *problem.Problem, coins []int64, margin int64) string {
	first := (sum(coins) + margin) / 2
	return p.Form.Print(coinline.Result{First: first, Second: first - margin, Margin: margin})
}

func right(p *problem.Problem, c problem.Case) string {
	answer, _ := p.Answer(c)
	return answer
}

// greedy lets both players take the most that they can at each move.
func greedy(p *problem.Problem, c problem.Case) string {
	game, _ := coinline.NewGame(p.Rule(), c.Coins)
	margin, sign := int64(0), int64(1)
	for at := game.Start(); ; sign = -sign {
		steps := slices.Collect(game.Steps(at))
		if len(steps) == 0 {
			return printMargin(p, c.Coins, margin)
		}
		step := slices.MaxFunc(steps, func(a, b coinline.Step) int { return int(min(max(a.Gain-b.Gain, -1), 1)) })
		margin, at = margin+sign*step.Gain, step.Next
	}
}

// parity takes the better of the odd and the even places, which is only a bound.
func parity(p *problem.Problem, c problem.Case) string {
	if len(c.Coins)%2 == 1 {
		return correct
	}
	var margin int64
	for _, coin := range c.Coins {
		margin = coin - margin
	}
	return printMargin(p, c.Coins, max(margin, -margin))
}

// except is right but for the cases of some sort.
func except(sort func(p *problem.Problem, c problem.Case) bool, answer func(problem.Form) string) solver {
	return func(p *problem.Problem, c problem.Case) string {
		if sort(p, c) {
			return answer(p.Form)
		}
		return correct
	}
}

func crashes(problem.Form) string { return crash }

func firstWins(form problem.Form) string { return form.Verdict(coinline.First) }

func twoOrFewer(_ *problem.Problem, c problem.Case) bool { return len(c.Coins) <= 2 }

func pastShortest(extra int64) func(*problem.Problem, problem.Case) bool {
	return func(p *problem.Problem, c problem.Case) bool {
		return c.Size() == p.Limits.Length.Min+extra && !p.IsPile() || c.Pile == p.Limits.Pile.Min+extra
	}
}

// largest is where a stack or a table gives out.
func largest(p *problem.Problem, c problem.Case) bool {
	if p.IsPile() {
		return c.Pile == p.Limits.Pile.Max
	}
	return int64(len(c.Coins)) == p.Limits.Length.Max
}

// manyZeros is where a memo that reads 0 as "not yet known" takes for ever.
func manyZeros(p *problem.Problem, c problem.Case) bool {
	return int64(len(c.Coins)) >= min(60, p.Limits.Length.Max) && slices.Min(c.Coins) == 0 && slices.Max(c.Coins) == 0
}

// guessesPeriod takes the shortest period of the first piles for that of all.
func guessesPeriod(p *problem.Problem, c problem.Case) string {
	const seen = 200
	sticks, _ := problem.Find("cses-1729")
	letters := "L" + right(sticks, problem.Case{Pile: seen, Takes: c.Takes})
	period := 1
	for !strings.HasPrefix(letters, letters[period:]) {
		period++
	}
	if slices.Max(c.Takes) > seen/2 || c.Pile <= seen {
		return correct
	}
	if p.Form == problem.EveryPile {
		return strings.Repeat(letters[:period], int(c.Pile)/period+1)[1 : c.Pile+1]
	}
	return right(p, problem.Case{Pile: c.Pile % int64(period), Takes: c.Takes})
}

// expectsOrder stops at the first take that is out of order.
func expectsOrder(p *problem.Problem, c problem.Case) string {
	for !slices.IsSorted(c.Takes) {
		c.Takes = c.Takes[:len(c.Takes)-1]
	}
	return right(p, c)
}

const (
	leftProblems = "lintcode-395 leetcode-1406 hackerrank-bricks"
	endsProblems = "lintcode-396 leetcode-486 cses-1097 atcoder-dp-l usaco-game1"
	everyProblem = ""
)

var faults = []struct {
	name, problems string
	solve          solver
}{
	{"takes all of the last coins", "leetcode-1406", textbook{takesTheEnd: true}.solve},
	{"scores a missing move as 0", "leetcode-1406", textbook{missingIs0: true}.solve},
	{"minus infinity is -10,000", "leetcode-1406 cses-1097 atcoder-dp-l", textbook{floor: new(int64(-10_000))}.solve},
	{"minus infinity is -10^6", "leetcode-1406", textbook{floor: new(int64(-1e6))}.solve},
	{"minus infinity is -2^31", "cses-1097 atcoder-dp-l", textbook{floor: new(int64(math.MinInt32))}.solve},
	{"floors margins at 0", leftProblems + " " + endsProblems, textbook{floor: new(int64(0))}.solve},
	{"overflows 32 bits", "cses-1097 atcoder-dp-l hackerrank-bricks", textbook{in32Bits: true}.solve},
	{"a tie wins", "lintcode-395 lintcode-396 leetcode-1406", textbook{tieGoesTo: coinline.First}.solve},
	{"a tie loses", "leetcode-486 leetcode-1406", textbook{tieGoesTo: coinline.Second}.solve},
	{"greedy", leftProblems + " " + endsProblems + " leetcode-877 leetcode-1140 usaco-xoinc uva-10891", greedy},
	{"parity", "lintcode-396 cses-1097 atcoder-dp-l usaco-game1", parity},
	{"two coins or fewer win", "lintcode-396 leetcode-1406", except(twoOrFewer, firstWins)},
	{"no room for the shortest", everyProblem, except(pastShortest(0), crashes)},
	{"no room for two more", everyProblem, except(pastShortest(2), crashes)},
	{"no room for the largest", everyProblem, except(largest, crashes)},
	{"0 is not yet known", "leetcode-486 leetcode-1406 cses-1097 uva-10891 hackerrank-bricks", except(manyZeros, crashes)},
	{"guesses the period", "cses-1729 atcoder-dp-k uva-10404", guessesPeriod},
	{"expects rising takes", "cses-1729 uva-10404", expectsOrder},
}

func checkFaults(t *testing.T, p *problem.Problem, tests []Test) {
	var secret []problem.Case
	for _, test := range tests {
		if !test.Sample {
			secret = append(secret, test.Cases...)
		}
	}
	for _, fault := range faults {
		applies := fault.problems == everyProblem || slices.Contains(strings.Fields(fault.problems), p.ID)
		if applies && !fails(fault.solve, p, secret) {
			t.Errorf("passes a solution with the fault %q", fault.name)
		}
	}
	// Or a slip in the textbook solution would pass for each of its faults.
	long := func(c problem.Case) bool { return len(c.Coins) > 120 }
	if strings.Contains(leftProblems+endsProblems, p.ID) && fails(textbook{}.solve, p, slices.DeleteFunc(secret, long)) {
		t.Error("fails a right solution")
	}
}

func fails(solve solver, p *problem.Problem, all []problem.Case) bool {
	return slices.ContainsFunc(all, func(c problem.Case) bool {
		answer := solve(p, c)
		return answer != correct && answer != right(p, c)
	})
}
