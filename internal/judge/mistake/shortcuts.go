package mistake

import (
	"slices"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

// shortcuts answer some cases by a rule of thumb, without playing them.
func (k knower) shortcuts() (all []Mistake) {
	add := func(id string, says words.Phrase, reckon reckoning) {
		all = append(all, k.of(Mistake{ID: id, Says: []words.Phrase{says}, Demo: demo("explain")}, reckon)...)
	}
	if k.Shape.Has(problem.Takes) {
		return []Mistake{{ID: "guessed-period", Says: []words.Phrase{words.MistakeGuessedPeriod}, Answer: k.guessedPeriod}}
	}
	if !k.Shape.Has(problem.Coins) || !k.Reach().Scored {
		return nil
	}
	add("parity", words.MistakeParity, parity)
	add("parity", words.MistakeParity, k.where(func(c problem.Case) bool { return c.Size()%2 == 0 }, parity))
	add("any-coin", words.MistakeAnyCoin, anyCoin)
	if k.Form.NamesWinner() {
		add("mixed-forms", words.MistakeMarginAsTotal, k.marginAsTotal)
		if takes, isLeft := strings.CutPrefix(k.RuleName(), "left:"); isLeft {
			add("last-coin", words.MistakeLastCoin, lastCoin(takes))
		}
		wins := func(problem.Case) (coinline.Result, bool) { return coinline.Result{Margin: 1}, true }
		add("assumed-win", words.MistakeEvenWins, k.where(func(c problem.Case) bool { return c.Size()%2 == 0 }, wins))
		for _, few := range []int64{2, 3} {
			add("assumed-win", words.MistakeFewWin.With(few), k.where(func(c problem.Case) bool { return c.Size() <= few }, wins))
		}
	}
	return all
}

// where reckons in some way on cases of a sort, and rightly on the rest.
func (k knower) where(sort func(problem.Case) bool, reckon reckoning) reckoning {
	return func(c problem.Case) (coinline.Result, bool) {
		if sort(c) {
			return reckon(c)
		}
		return k.right(c)
	}
}

// parity takes the better of the odd and the even places, which is only a bound.
func parity(c problem.Case) (coinline.Result, bool) {
	var margin, sum int64
	for _, coin := range c.Coins {
		margin, sum = coin-margin, sum+coin
	}
	return resultOf(max(margin, -margin), sum), true
}

// anyCoin takes the largest coin that is left, wherever it lies.
func anyCoin(c problem.Case) (coinline.Result, bool) {
	var margin, sum int64
	for _, coin := range slices.Sorted(slices.Values(c.Coins)) {
		margin, sum = coin-margin, sum+coin
	}
	return resultOf(margin, sum), true
}

// marginAsTotal works out the margin, and compares that with half of the coins.
func (k knower) marginAsTotal(c problem.Case) (coinline.Result, bool) {
	r, known := k.right(c)
	sum := r.First + r.Second
	return resultOf(2*r.Margin-sum, sum), known
}

// lastCoin plays to take the last coin, whatever the coins are worth.
func lastCoin(takes string) reckoning {
	rule, ruleErr := coinline.ParseRule("pile:" + takes)
	return func(c problem.Case) (coinline.Result, bool) {
		if ruleErr != nil {
			return coinline.Result{}, false
		}
		result, err := coinline.Solve(rule, []int64{c.Size()})
		return result, err == nil
	}
}

// guessedPeriod takes the shortest period of the first piles for that of all.
func (k knower) guessedPeriod(c problem.Case) string {
	const seen = 200
	if c.Pile > seen && slices.Max(c.Takes) <= seen/2 && k.Form != problem.FirstTotal {
		every := *k.Problem
		every.Form = problem.EveryPile
		letters, _ := every.Answer(problem.Case{Pile: seen, Takes: c.Takes}) // as c has an answer
		letters = "L" + letters
		period := 1
		for !strings.HasPrefix(letters, letters[period:]) {
			period++
		}
		if k.Form == problem.EveryPile {
			return strings.Repeat(letters[:period], int(c.Pile)/period+1)[1 : c.Pile+1]
		}
		c.Pile %= int64(period)
	}
	answer, _ := k.Answer(c)
	return answer
}

// misreadings solve rightly, but not the case that was given.
func (k knower) misreadings() (all []Mistake) {
	add := func(id string, says words.Phrase, misread func(problem.Case) problem.Case) {
		m := Mistake{ID: id, Says: []words.Phrase{says}, Demo: demo("explain")}
		all = append(all, k.of(m, func(c problem.Case) (coinline.Result, bool) { return k.right(misread(c)) })...)
	}
	if k.Shape.Has(problem.Takes) {
		add("unsorted-takes", words.MistakeUnsortedTakes, func(c problem.Case) problem.Case {
			for !slices.IsSorted(c.Takes) {
				c.Takes = c.Takes[:len(c.Takes)-1]
			}
			return c
		})
	}
	if len(k.Shape) > 1 || !k.Shape.Has(problem.Coins) {
		return all
	}
	add("reversed", words.MistakeReversed, func(c problem.Case) problem.Case {
		c.Coins = slices.Clone(c.Coins)
		slices.Reverse(c.Coins)
		return c
	})
	add("skipped-coin", words.MistakeSkipsFirst, func(c problem.Case) problem.Case { return problem.Case{Coins: c.Coins[min(1, len(c.Coins)):]} })
	add("skipped-coin", words.MistakeSkipsLast, func(c problem.Case) problem.Case { return c.Cut(max(0, c.Size()-1)) })
	return all
}

// missingBases crash on the smallest cases, or on one size of them, and no others.
func (k knower) missingBases() (all []Mistake) {
	least := k.Sizes().Min
	for most := least; most < least+4; most++ {
		for _, sizes := range []problem.Range{{Min: least, Max: most}, {Min: most, Max: most}} {
			m := Mistake{ID: "base-case", Says: []words.Phrase{words.MistakeBaseCase.With(most)}, Demo: demo("explain")}
			m.Answer = func(c problem.Case) string {
				if sizes.Holds(c.Size()) {
					return Crash
				}
				answer, _ := k.Answer(c)
				return answer
			}
			all = append(all, m)
		}
	}
	return all
}
