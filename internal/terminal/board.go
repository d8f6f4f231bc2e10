package terminal

import (
	"strings"

	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// Board draws a game in progress: the coins still in play, the values of the
// others over the name of who took them, and the score.
func (p Printer) Board(g *report.Game, now report.Standing, turns []report.Turn, names [2]words.Phrase) {
	owners := map[int]report.Player{}
	for _, turn := range turns {
		for i := range turn.Move.Count {
			owners[turn.From+i] = turn.Player
		}
	}

	// On a long row only the coins around the two ends of what remains matter.
	const behind, ahead = 4, 10
	from, to := now.At.Span()
	isShown := func(i int) bool {
		return g.Row.Len() <= 2*(behind+ahead) || from-behind <= i && i < from+ahead || to-ahead <= i && i < to+behind
	}

	nameWidth := widest([]string{names[0].In(p.Lang), names[1].In(p.Lang)})
	var columns [][]string
	for i, units := range g.Row.Coins {
		value := g.Row.Number(units).String()
		width := max(len("( 00 )"), len(value)+len("(  )"), nameWidth)
		center := func(style Style, text string) string {
			return p.Paint(style, pad(pad(text, (width+widthOf(text))/2, true), width, false))
		}
		switch owner, taken := owners[i]; {
		case !isShown(i):
			if i == 0 || isShown(i-1) {
				columns = append(columns, []string{"", "...", ""})
			}
		case taken:
			style := FirstPlayer + Style(owner)
			columns = append(columns, []string{"", center(style, value), center(style, names[owner].In(p.Lang))})
		default:
			rim := strings.Repeat("-", width-len("(  )"))
			face := p.Paint(Warning, "( ") + p.Paint(Bold, pad(value, len(rim), true)) + p.Paint(Warning, " )")
			columns = append(columns, []string{center(Warning, "."+rim+"."), face, center(Warning, "'"+rim+"'")})
		}
	}
	p.Blank()
	p.strip(make([]string, 3), columns)
	p.Blank()
	score := now.Score()
	p.Say(words.PlayScore.With(names[0], score.First, names[1], score.Second))
}

// Took announces a turn.
func (p Printer) Took(g *report.Game, turn report.Turn, name words.Phrase) {
	p.SayIn(FirstPlayer+Style(turn.Player), "", words.PlayTook.With(turn.Number, name, turn.Move, takes(g, turn)))
}
