package page

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/judge/problem"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// An answer is a reply in the making.
type answer struct {
	Reply
	request Request
	lang    words.Lang
	rule    coinline.Rule
	problem *problem.Problem // nil unless one was chosen
	game    *report.Game
}

// Answer returns what the page shows for a request. Whatever is wrong with the
// request is in the reply's faults, beside all that could still be worked out.
func Answer(request Request) Reply {
	a := &answer{request: request}
	a.lang, _ = words.ParseLang(request.Lang)
	a.fault("link", a.request.settle())
	a.Frame, a.View = newFrame(a.lang), a.request.View

	ruleErr := a.readRule()
	r, rowErr := a.readRow()
	a.fault("rule", ruleErr)
	a.fault("row", rowErr)
	if ruleErr == nil && rowErr == nil {
		a.fault("row", a.show(r))
	}
	return a.Reply
}

func (a *answer) say(phrase words.Phrase) string { return phrase.In(a.lang) }

func (a *answer) note(phrase words.Phrase) { a.Notes = append(a.Notes, a.say(phrase)) }

func (a *answer) fault(field string, err error) {
	if err != nil {
		a.Faults = append(a.Faults, Fault{field, words.Describe(err, a.lang)})
	}
}

// hear notices a message of the reader's that names a flag, for which the page has a control.
func (a *answer) hear(english string) {
	a.Ambiguous = a.Ambiguous || strings.Contains(english, "--layout") || strings.Contains(english, "--column")
}

func (a *answer) readRule() (err error) {
	switch name := a.request.Rule; {
	case a.request.Problem != "":
		if a.problem, err = problem.Find(a.request.Problem); err != nil {
			return err
		}
		if a.problem.IsPile() {
			return words.PagePileProblem.Refuse(a.problem.ID)
		}
		a.rule = a.problem.Rule()
	case len(name) > maxRule:
		return words.PageTextTooLong.Refuse(maxRule)
	case name != "":
		if a.rule, err = report.ParseRule(name); err != nil {
			return err
		}
	}
	a.Rule, a.About = a.rule.String(), a.say(report.DescribeRule(a.rule))
	return nil
}

func (a *answer) readRow() (row.Row, error) {
	if len(a.request.Row) > MaxText {
		return row.Row{}, words.PageTextTooLong.Refuse(MaxText)
	}
	note := func(message words.Message) {
		a.note(message)
		a.hear(message.In(words.English))
	}
	rows, err := row.Parse(a.request.Row, row.Options{Layout: a.request.Layout, Column: a.request.Column, MaxCoins: MaxCoins, Note: note})
	if err != nil {
		a.hear(err.Error())
		return row.Row{}, err
	}
	a.Rows = len(rows)
	pick, _ := strconv.Atoi(cmp.Or(a.request.Pick, "1")) // settle has checked it
	if pick < 1 || pick > len(rows) {
		return row.Row{}, words.PageNoSuchRow.Refuse(pick, len(rows))
	}
	if len(rows) > 1 {
		a.note(words.PageSeveralRows.With(len(rows), pick))
	}
	return rows[pick-1], nil
}

func (a *answer) show(r row.Row) error {
	solution, err := report.Solve(a.rule, r, false)
	if err != nil {
		return err
	}
	a.Coins = coinTexts(r)
	a.Verdict = &Verdict{solution.Winner, a.say(solution.Verdict()), a.say(solution.Advice()), a.judge(r)}

	if a.game, err = report.NewGame(a.rule, r); err != nil {
		a.note(words.PageVerdictOnly.With(err))
		return nil
	}
	var spoils bool
	switch a.View {
	case lessonView, quizView:
		a.Lesson = a.lesson()
		spoils = a.Lesson.Step <= len(a.Lesson.Cells)
	default:
		a.Board = a.board()
		spoils = a.Board.Review == nil
	}
	if spoils {
		a.Verdict = nil
	}
	return nil
}

// judge says what the chosen problem's judge expects, and notes each of its
// limits that the row breaks.
func (a *answer) judge(r row.Row) string {
	if a.problem == nil {
		return ""
	}
	c := problem.Case{Coins: r.Coins}
	output, err := a.problem.Answer(c)
	if r.Scale != 0 || r.Big != nil || err != nil {
		a.note(words.PageJudgeCannot.With(a.problem.ID))
		return ""
	}
	for _, breach := range a.problem.Breaches(c) {
		a.note(words.PageOutsideLimits.With(a.problem.ID, breach))
	}
	return a.say(words.PageJudgeExpects.With(a.problem.ID, output))
}

func coinTexts(r row.Row) []string {
	texts := make([]string, 0, r.Len())
	for _, coin := range r.Coins {
		texts = append(texts, r.Number(coin).String())
	}
	for _, coin := range r.Big {
		texts = append(texts, exact.Big(coin, r.Scale).String())
	}
	return texts
}
