package page

import (
	"slices"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// maxCases is how many of a cell's moves a step works through.
const maxCases = 8

// A teacher words one step of an explanation.
type teacher struct {
	*answer
	*report.Explanation
	lesson *Lesson
	index  map[report.Place]int // of each cell of the table
}

func (a *answer) lesson() *Lesson {
	e := a.game.Explain()
	steps := len(e.Table) + 1 + len(e.Turns)
	shape := [...]string{coinline.LineShape: "line", coinline.TriangleShape: "triangle", coinline.StatesShape: "states"}[e.Shape]
	lesson := &Lesson{Shape: shape, Method: a.say(e.Method()), Step: a.request.step(0, steps), Steps: steps, Cells: []Cell{}}
	if e.IsClassic() {
		lesson.Formulas = []Item{{report.ClassicFormulas[0], a.say(words.CaseA)}, {report.ClassicFormulas[1], a.say(words.CaseB)}, {"", a.say(words.LargerCase)}}
	}

	t := teacher{a, e, lesson, map[report.Place]int{}}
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
		place := report.PlaceOf(at)
		cell := Cell{Span: Span{place.I, place.To}, Name: t.Name(place)}
		if k < t.lesson.Step-1 {
			cell.Value = t.Value(at).String()
		}
		t.lesson.Cells, t.index[place] = append(t.lesson.Cells, cell), k
	}
}

func (t teacher) introduce() {
	order := [...]words.Text{
		coinline.LineShape:     words.FillFromRight,
		coinline.TriangleShape: words.PageFillTriangle,
		coinline.StatesShape:   words.PageFillStates,
	}[t.Shape]
	t.lesson.Span = Span{0, t.game.Row.Len()}
	t.lesson.Title, t.lesson.Note = t.say(words.PageEmptyTable), t.say(order)
	if t.Shape != t.rule.Shape() {
		t.note(words.PageNoTriangle.With(report.MaxTriangle))
	}
}

// write works out the k-th cell, or in a quiz asks for it.
func (t teacher) write(k int) {
	cell, shown := t.Cell(t.Table[k]), &t.lesson.Cells[k]
	value := cell.Value.String()
	t.lesson.Span, t.lesson.Current, shown.Role = shown.Span, k, "write"
	if t.View == quizView {
		t.lesson.Quiz = t.quiz(value)
	}
	asking := t.lesson.Quiz != nil && t.lesson.Quiz.Asking

	options := fewOptions(cell.Options)
	for _, option := range options {
		t.lesson.Cases = append(t.lesson.Cases, t.weigh(cell, option, asking))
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
	if note, isBase := t.BaseCase(cell); isBase {
		t.lesson.Note = t.say(note)
	}
}

// fewOptions keeps a few options in a run that holds a best one, without
// singling it out, which would spoil a quiz.
func fewOptions(options []report.Option) []report.Option {
	if len(options) <= maxCases {
		return options
	}
	best := slices.IndexFunc(options, func(option report.Option) bool { return option.IsBest })
	first := min(best-best%maxCases, len(options)-maxCases)
	return options[first : first+maxCases]
}

// weigh works out one case and marks the cells that it reads. A question gets
// only what the table cannot tell.
func (t teacher) weigh(cell report.Cell, option report.Option, asking bool) Case {
	c := Case{Span: Span{cell.I, option.Next.I}, Name: t.say(t.Case(option))}
	if option.Move.Side == coinline.Right {
		c.Span = Span{option.Next.To, cell.To}
	}

	tag, reads := option.Move.String(), []report.Place{option.Next}
	if t.IsClassic() {
		tag, reads = [...]string{"a", "b"}[option.Move.Count-1], nil
		for _, reply := range option.Replies {
			reads = append(reads, report.Place{I: reply.I, To: cell.To, M: cell.M})
		}
	}
	for _, place := range reads {
		if k, found := t.index[place]; found {
			read := &t.lesson.Cells[k]
			c.Reads, read.Role, read.Tag = append(c.Reads, k), "read", strings.TrimSpace(read.Tag+" "+tag)
		} else if asking && place.I < place.To {
			c.Working = t.Name(place) + " = " + option.NextMargin.String()
		}
	}
	if asking {
		return c
	}

	c.Working, c.IsBest = t.Working(cell, option), option.IsBest
	if t.IsClassic() {
		c.Reply = t.say(t.ReplyNote(option))
	}
	if k := slices.IndexFunc(option.Replies, func(reply report.Reply) bool { return reply.IsBest }); k >= 0 {
		c.Answer = &Span{option.Next.I, option.Replies[k].I}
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
		k, found := t.index[report.PlaceOf(at)]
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
	turn, from := t.Turns[turns-1], t.Name(report.PlaceOf(t.Path[turns-1]))
	t.lesson.Title = t.say(words.PageTracing)
	t.lesson.Note = t.say(words.PageTraced.With(from, turn.Player.InFull(), report.DescribeMove(turn.Move)))
}
