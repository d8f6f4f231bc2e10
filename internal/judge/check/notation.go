package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/words"
)

// FormatCase writes a case as ParseCase reads it: [1,2,2], with a run of equal
// coins as in [1*500,2]; a pile as 10; and a pile with takes as 10:1,3,4.
func FormatCase(p *problem.Problem, c problem.Case) string {
	const shortestRun = 8
	var items []string
	for rest := list(c); len(rest) > 0; {
		run := 1
		for run < len(rest) && rest[run] == rest[0] {
			run++
		}
		if run >= shortestRun {
			items, rest = append(items, fmt.Sprintf("%d*%d", rest[0], run)), rest[run:]
		} else {
			items, rest = append(items, fmt.Sprint(rest[0])), rest[1:]
		}
	}
	if p.IsPile() {
		return strings.TrimSuffix(fmt.Sprintf("%d:%s", c.Pile, strings.Join(items, ",")), ":")
	}
	return "[" + strings.Join(items, ",") + "]"
}

// ParseCase reads a case, and refuses one that the problem cannot pose or answer.
func ParseCase(p *problem.Problem, text string) (c problem.Case, err error) {
	const mostNumbers = 2_000_000
	numbers := []int64{}
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("[]{},，: \t\r\n", r) }) {
		value, times, isRun := strings.Cut(item, "*")
		n, err := strconv.ParseInt(value, 10, 32)
		count := 1
		if isRun && err == nil {
			count, err = strconv.Atoi(times)
		}
		if err != nil || count < 1 || count > mostNumbers-len(numbers) {
			return c, words.CheckBadCase.Refuse(words.Quote(item), mostNumbers)
		}
		numbers = append(numbers, slices.Repeat([]int64{n}, count)...)
	}
	switch {
	case !p.IsPile() && (len(numbers) > 0 || p.Format != problem.RowsToZero && strings.Contains(text, "[")):
		c.Coins = numbers
	case p.ListsTakes() && len(numbers) > 1:
		c.Pile, c.Takes = numbers[0], numbers[1:]
	case p.IsPile() && !p.ListsTakes() && len(numbers) == 1:
		c.Pile = numbers[0]
	default:
		example := problem.Case{Coins: []int64{1, 2, 2}}
		if p.IsPile() {
			example = problem.Case{Pile: 10}
		}
		if p.ListsTakes() {
			example.Takes = []int64{1, 3, 4}
		}
		return c, words.CheckCaseShape.Refuse(p.ID, FormatCase(p, example))
	}
	_, err = p.Answer(c)
	return c, err
}
