package page

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

func newFrame(lang words.Lang) Frame {
	frame := Frame{Lang: [...]string{words.English: "en", words.Chinese: "zh"}[lang], Labels: map[string]string{}, Random: randomRow()}
	for name, text := range words.PageLabels() {
		frame.Labels[name] = text.In(lang)
	}
	for _, name := range slices.Insert(report.RuleNames(), 1, "left:1-3") {
		frame.Rules = append(frame.Rules, Item{name, name})
	}
	frame.Rules = append(frame.Rules, Item{"left:1,3,4", words.PageOtherRule.In(lang)})
	for _, p := range problem.All() {
		if !p.IsPile() {
			frame.Problems = append(frame.Problems, Item{p.ID, p.ID + " · " + p.Title})
		}
	}
	for _, level := range report.Levels() {
		frame.Levels = append(frame.Levels, Item{level, words.Level(level).In(lang)})
	}
	frame.Examples = []Example{
		{words.PageExampleWin.In(lang), "1 2 2", "", ""},
		{words.PageExampleLoss.In(lang), "1 2 4", "", ""},
		{words.PageExampleLesson.In(lang), "1 2 4 8", "", ""},
		{words.PageExampleGreedy.In(lang), "3 2 6 9 1 4 7 2", "", report.Greedy},
		{words.PageExampleNegative.In(lang), "4 -3 6 2 1 -5", "", ""},
		{words.PageExampleDecimal.In(lang), "0.1 0.2 0.3", "", ""},
		{words.PageExampleEnds.In(lang), "8 15 3 7 2 6", "ends", ""},
		{words.PageExampleDoubling.In(lang), "3 1 8 5 2 9 4 6 7", "doubling", ""},
	}
	return frame
}

// randomRow is short enough to work out in one's head.
func randomRow() string {
	coins := make([]string, 6+rand.IntN(5))
	for i := range coins {
		coins[i] = strconv.Itoa(1 + rand.IntN(20))
	}
	return strings.Join(coins, " ")
}
