package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/exact"
	"github.com/coinline/coinline/internal/words"
)

// This file words an explanation, for the terminal and the page alike.

// ClassicFormulas are the two cases of the classic lesson.
var ClassicFormulas = [...]string{
	"v[i]          + min(arr[i+2], arr[i+3])",
	"v[i] + v[i+1] + min(arr[i+3], arr[i+4])",
}

// Method says what a cell means and how to fill it in.
func (e *Explanation) Method() words.Message {
	if e.IsClassic() {
		return words.ClassicMethod.With()
	}
	meaning := [...]words.Text{
		coinline.LineShape:     words.LineMeaning,
		coinline.TriangleShape: words.TriangleMeaning,
		coinline.StatesShape:   words.StatesMeaning,
	}[e.Game.Rule.Shape()]
	return words.MarginMethod.With(meaning)
}

// Name names a cell. A triangle's is named by its first and last coin.
func (e *Explanation) Name(at Place) string {
	switch shape := e.Game.Rule.Shape(); {
	case e.IsClassic():
		return fmt.Sprintf("arr[%d]", at.I)
	case shape == coinline.LineShape:
		return fmt.Sprintf("D[%d]", at.I)
	case shape == coinline.StatesShape:
		return fmt.Sprintf("D[%d, M=%d]", at.I, at.M)
	case at.I == at.To:
		return "D[]"
	}
	return fmt.Sprintf("D[%d..%d]", at.I, at.To-1)
}

// Value is the number that the lesson writes in a cell.
func (e *Explanation) Value(at coinline.Position) exact.Number {
	if e.IsClassic() {
		return e.Game.Row.Number(e.Game.Total(at))
	}
	return e.Game.Row.Number(e.Game.Margin(at))
}

// Case names an option: by its letter in the classic lesson, else by its move.
func (e *Explanation) Case(option Option) words.Message {
	if e.IsClassic() {
		return [...]words.Text{words.CaseA, words.CaseB}[option.Move.Count-1].With()
	}
	return words.CaseMove.With(option.Move)
}

// Working is an option's sum: with cells by name, with their numbers, and its result.
func (e *Explanation) Working(cell Cell, option Option) string {
	if !e.IsClassic() {
		if option.Next.I == option.Next.To {
			return fmt.Sprintf("%v - 0 = %v", option.Gain, option.Worth)
		}
		return fmt.Sprintf("%v - %s = %[1]v - %[3]s = %v", option.Gain, e.Name(option.Next), term(option.NextMargin), option.Worth)
	}

	taken := e.Game.ListCoins(cell.I, option.Next.I, "+")
	var names, values []string
	for _, reply := range option.Replies {
		names, values = append(names, e.Name(Place{I: reply.I})), append(values, reply.Total.String())
	}
	switch {
	case len(names) == 2:
		return fmt.Sprintf("%s + min(%s) = %v + min(%s) = %v", taken, strings.Join(names, ", "), option.Gain, strings.Join(values, ", "), option.Total)
	case len(names) == 1:
		return fmt.Sprintf("%s + %s = %v + %s = %v", taken, names[0], option.Gain, values[0], option.Total)
	case option.Move.Count == 2:
		return fmt.Sprintf("%s = %v", taken, option.Total)
	}
	return fmt.Sprintf("v[%d] = %s", cell.I, taken)
}

// term brackets a negative number that follows an operator.
func term(n exact.Number) string {
	if n.Sign() < 0 {
		return "(" + n.String() + ")"
	}
	return n.String()
}

// ReplyNote says which reply stands behind a min of the classic lesson.
func (e *Explanation) ReplyNote(option Option) words.Message {
	switch replies := option.Replies; {
	case len(replies) == 0:
		return words.ReplyNone.With()
	case len(replies) == 1:
		return words.ReplyLast.With(e.Game.ListCoins(option.Next.I, replies[0].I, "+"))
	case replies[0].IsBest && replies[1].IsBest:
		return words.ReplyEither.With(replies[0].Total)
	}
	reply := option.Replies[slices.IndexFunc(option.Replies, func(r Reply) bool { return r.IsBest })]
	text := [...]words.Text{words.ReplyOne, words.ReplyTwo}[reply.Move.Count-1]
	return text.With(e.Game.ListCoins(option.Next.I, reply.I, "+"), e.Name(Place{I: reply.I}), reply.Total)
}

// BaseCase explains a cell near the end, and warns where the lesson's usual
// shortcut of taking two would be wrong.
func (e *Explanation) BaseCase(cell Cell) (note words.Text, isBase bool) {
	remain := cell.To - cell.I
	switch {
	case remain == 0:
		return words.BaseNone, true
	case len(cell.Options) == 0:
		return words.BaseStuck, true
	case !e.IsClassic() || remain > 3:
		return note, false
	case remain == 1:
		return words.BaseOne, true
	case remain == 2 && cell.Options[1].IsBest:
		return words.BaseTwo, true
	case remain == 2:
		return words.BaseTwoNegative, true
	case cell.Options[1].IsBest:
		return words.BaseThree, true
	}
	return words.BaseThreeNegative, true
}

// Conclusion reads the winner off the table.
func (e *Explanation) Conclusion() words.Message {
	if !e.IsClassic() {
		return words.MarginConclusion.With(e.Name(PlaceOf(e.Game.Start())), e.Margin)
	}
	var sum int64
	for _, coin := range e.Game.Row.Coins {
		sum += coin
	}
	relation := [...]string{"<", "=", ">"}[e.Margin.Sign()+1]
	return words.ClassicConclusion.With(e.First, e.Game.Row.Number(sum), term(e.First), e.Second, relation)
}

// ListCoins writes coins[from:to] as a sum ("+") or a row (""), cut short in
// the middle if they are many.
func (g *Game) ListCoins(from, to int, operator string) string {
	const shown = 6
	var parts []string
	for i := from; i < to; i++ {
		coin := g.Row.Number(g.Row.Coins[i])
		switch {
		case to-from > shown && i == from+shown/2:
			parts, i = append(parts, "..."), to-shown/2
		case operator != "" && i > from:
			parts = append(parts, term(coin))
		default:
			parts = append(parts, coin.String())
		}
	}
	if operator != "" {
		return strings.Join(parts, " "+operator+" ")
	}
	return strings.Join(parts, " ")
}
