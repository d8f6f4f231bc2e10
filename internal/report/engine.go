package report

import (
	"math/rand/v2"

	"github.com/coinline/coinline"
)

// The engine's levels.
const (
	Random  = "random"
	Greedy  = "greedy"
	Perfect = "perfect"
)

// Levels lists the engine's levels, weakest first.
func Levels() []string { return []string{Random, Greedy, Perfect} }

// Choose returns the engine's move in a game that is not over. Only Random uses
// the generator. Perfect gives nothing away even when it is lost; Greedy takes
// the largest gain now, and on equal gains the first.
func (s Standing) Choose(level string, random *rand.Rand) coinline.Move {
	switch level {
	case Random:
		legal := s.Legal()
		return legal[random.IntN(len(legal))]
	case Greedy:
		var richest coinline.Step
		for step := range s.game.Steps(s.At) {
			if richest.Move.Count == 0 || step.Gain > richest.Gain {
				richest = step
			}
		}
		return richest.Move
	}
	return s.game.Best(s.At)[0]
}
