package marking

import (
	"slices"

	"github.com/coinline/coinline"
)

// A memo leaves cells blank that it never needs, and is none the worse. A loop
// that misses a cell leaves it blank too, and is. This file tells them apart.

// blanks returns a test of whether a wrong cell was just never written. It then
// holds what it holds in most games, or is past the end of the game.
func (r reading) blanks() func(spot, value) bool {
	games := map[value]int{}
	for _, a := range r.probes {
		seen := map[value]bool{"NaN": true, "nan": true}
		for at, v := range a.theirs {
			if _, isNumber := a.own(at); a.isWrong(at) && !seen[v] && (a.Game.Scored() || !isNumber) {
				games[v], seen[v] = games[v]+1, true
			}
		}
	}
	return func(s spot, v value) bool {
		return v.isUnset() || 2*games[v] >= len(r.probes) || s.order < 0 && r.failed.Game.Scored()
	}
}

// readsBlanks reports whether the solution goes on from its blank cells: the
// start is one in every game, or each wrong cell above one is just what it gives.
func (r reading) readsBlanks(isBlank func(spot, value) bool) bool {
	blankStarts := 0
	var follows, strays [2]int // by recurrence
	for _, a := range r.probes {
		blank := map[coinline.Position]bool{}
		for _, s := range a.spots {
			if !a.isWrong(s.at) {
				continue
			}
			if blank[s.at] = isBlank(s, a.theirs[s.at]); blank[s.at] || s.order < 0 {
				continue
			}
			for k, recurrence := range a.recurrences(s.at) {
				own, isNumber := a.own(s.at)
				switch {
				case !slices.ContainsFunc(recurrence.reads, func(at coinline.Position) bool { return blank[at] }):
				case isNumber == recurrence.isNumber && (!isNumber || own == recurrence.value()):
					follows[k]++
				default:
					strays[k]++
				}
			}
		}
		if blank[a.Game.Start()] {
			blankStarts++
		}
	}
	return blankStarts == len(r.probes) || follows[0] > 0 && strays[0] == 0 || follows[1] > 0 && strays[1] == 0
}
