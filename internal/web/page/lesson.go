package page

import (
	"slices"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/lesson"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// maxCases is how many of a cell's moves a step works through.
const maxCases = 8

// A teacher words one step of a lesson.
type teacher struct {
	*answer
	*lesson.Lesson
	Turns  []report.Turn
	lesson *Lesson
	index  map[coinline.Position]int // of each cell of the table
}

func (a *answer) lesson() *Lesson {
	e, _ := lesson.New(a.game.Game, a.game.Rule, a.game.Row) // the page's rows are within its limits
	_, turns := a.game.Begin().Finish()
	steps, shape := len(e.Table)+1+len(turns), "states"
	if e.IsWhole {
		shape = [...]string{lesson.Line: "line", lesson.Triangle: "triangle"}[e.Layout]
	}
	lesson := &Lesson{Shape: shape, Method: a.say(e.Method()), Step: a.request.step(0, steps), Steps: steps, Cells: []Cell{}}
	if cases, together := e.Formulas(); e.IsClassic() {
		lesson.Formulas = []Item{{cases[0].Text, a.say(cases[0].Case)}, {cases[1].Text, a.say(cases[1].Case)}, {"", a.say(together)}}
	}

	t := teacher{a, e, turns, lesson, map[coinline.Position]int{}}
	t.fill()
	switch step := lesson.Step; {
	case step == 0:
		t.introduce()
	case step <= len(e.Table):
		t.write(step - 1)
	default:
		t.trace(step - len(e.Table) - 1)
	}
	return lesson
}

// fill lists every cell, with the values of those that earlier steps wrote.
func (t teacher) fill() {
	for k, at := range t.Table {
		from, to := at.Span()
		cell := Cell{Span: Span{from, to}, Name: t.Name(at)}
		if k < t.lesson.Step-1 {
			cell.Value = t.Text(t.Value(at))
		}
		t.lesson.Cells, t.index[at] = append(t.lesson.Cells, cell), k
	}
}

func (t teacher) introduce() {
	t.lesson.Span = Span{0, t.game.Row.Len()}
	t.lesson.Title, t.lesson.Note = t.say(words.PageEmptyTable), t.say(t.Order())
	if t.Layout == lesson.Triangle && !t.IsWhole {
		t.note(words.PageNoTriangle.With(lesson.MaxTriangle))
	}
}

// write works out the k-th cell, or in a quiz asks for it.
func (t teacher) write(k int) {
	cell, shown := t.Cell(t.Table[k]), &t.lesson.Cells[k]
	value := t.Text(cell.Value)
	t.lesson.Span, t.lesson.Current, shown.Role = shown.Span, k, "write"
	if t.View == quizView {
		t.lesson.Quiz = t.quiz(value)
	}
	asking := t.lesson.Quiz != nil && t.lesson.Quiz.Asking

	options := cell.Few(maxCases)
	for _, option := range options {
		t.lesson.Cases = append(t.lesson.Cases, t.weigh(option, asking))
	}
	if more := len(cell.Options) - len(options); more > 0 {
		for _, option := range cell.Options {
			if read, found := t.index[option.Next]; found {
				t.lesson.Cells[read].Role = "read"
			}
		}
		t.lesson.More = t.say(words.PageMoreMoves.With(more))
	}
	if asking {
		t.lesson.Title = t.say(words.PageQuestion.With(shown.Name))
		return
	}
	shown.Value, t.lesson.Title = value, shown.Name+" = "+value
	if note := t.BaseCase(cell); note != nil {
		t.lesson.Note = t.say(note)
	}
}

// weigh works out one case and marks the cells that it reads. A question gets
// only what the table cannot tell.
func (t teacher) weigh(option lesson.Option, asking bool) Case {
	from, to := option.From.Span()
	nextFrom, nextTo := option.Next.Span()
	c := Case{Span: Span{from, nextFrom}, Name: t.say(t.Case(option))}
	if option.Move.Side == coinline.Right {
		c.Span = Span{nextTo, to}
	}

	tag := option.Move.String()
	if t.IsClassic() {
		tag = [...]string{"a", "b"}[option.Move.Count-1]
	}
	for _, at := range t.Reads(option) {
		if k, found := t.index[at]; found {
			read := &t.lesson.Cells[k]
			c.Reads, read.Role, read.Tag = append(c.Reads, k), "read", strings.TrimSpace(read.Tag+" "+tag)
		} else if asking && t.HasCell(at) {
			c.Working = t.Name(at) + " = " + t.Text(t.Value(at))
		}
	}
	if asking {
		return c
	}

	c.Working, c.IsBest = t.Working(option), option.IsBest
	if remark := t.Remark(option); remark != nil {
		c.Reply = t.say(remark)
	}
	replies := t.Replies(option)
	if k := slices.IndexFunc(replies, func(reply lesson.Option) bool { return reply.IsBest }); k >= 0 {
		left, _ := replies[k].Next.Span()
		c.Answer = &Span{nextFrom, left}
	}
	return c
}

func (t teacher) quiz(value string) *Quiz {
	guess := strings.TrimSpace(t.request.Guess)
	if t.request.Reveal || guess == "" {
		return &Quiz{Asking: !t.request.Reveal}
	}
	rows, err := row.Parse(guess[:min(len(guess), MaxText)], row.Options{MaxCoins: 1})
	switch {
	case err != nil || len(rows) != 1 || rows[0].Len() != 1:
		return &Quiz{true, t.say(words.PageNotANumber.With(words.Quote(guess)))}
	case coinTexts(rows[0])[0] != value:
		return &Quiz{true, t.say(words.PageWrongGuess.With(words.Quote(guess)))}
	}
	return &Quiz{false, t.say(words.PageRightGuess)}
}

// trace reads the verdict off the table, then follows so many turns of the best line.
func (t teacher) trace(turns int) {
	for i, at := range t.Path[:turns+1] {
		k, found := t.index[at]
		if !found {
			continue // a triangle has no cell for the end of the game
		}
		t.lesson.Current, t.lesson.Cells[k].Role = k, "path"
		if i < turns {
			t.lesson.Cells[k].Tag = t.Turns[i].Move.String()
		}
	}
	t.lesson.From, t.lesson.To = t.Path[turns].Span()
	t.lesson.Turns = t.turns(t.Turns[:turns])
	if turns == 0 {
		t.lesson.Title, t.lesson.Note = t.say(words.PageFullTable), t.say(t.Conclusion())
		return
	}
	turn, from := t.Turns[turns-1], t.Name(t.Path[turns-1])
	t.lesson.Title = t.say(words.PageTracing)
	t.lesson.Note = t.say(words.PageTraced.With(from, turn.Player.InFull(), report.DescribeMove(turn.Move)))
}
