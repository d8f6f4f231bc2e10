package report

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/test/minimax"
	"github.com/coinline/coinline/internal/words"
)

func mustGame(t testing.TB, name string, coins ...int64) *Game {
	rule, err := ParseRule(name)
	if err != nil {
		t.Fatal(err)
	}
	game, err := NewGame(rule, row.Row{Coins: coins})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// eachRandomGame runs a check on seeded rows under every kind of rule.
func eachRandomGame(t *testing.T, check func(g *Game, oracle *minimax.Game, random *rand.Rand, same func(what string, got, want any))) {
	random := rand.New(rand.NewPCG(3, 95))
	for _, rule := range append(RuleNames(), "left:1-3", "left:2-3,6") {
		for range 150 {
			coins, spread := make([]int64, random.IntN(12)), []int64{2, 10, 1 << 59}[random.IntN(3)]
			for i := range coins {
				coins[i] = random.Int64N(2*spread) - spread
			}
			check(mustGame(t, rule, coins...), minimax.New(rule, coins), random, func(what string, got, want any) {
				if fmt.Sprint(got) != fmt.Sprint(want) {
					t.Fatalf("%s on %v: %s is %v, want %v", rule, coins, what, got, want)
				}
			})
		}
	}
}

func TestReviewGradesAsMinimaxDoes(t *testing.T) {
	eachRandomGame(t, func(g *Game, oracle *minimax.Game, random *rand.Rand, same func(string, any, any)) {
		var names, want []string
		var turning []int
		at, lead := oracle.Start(), new(big.Int) // the mover's
		for len(oracle.Options(at)) > 0 && random.IntN(8) > 0 {
			options := oracle.Options(at)
			option := options[random.IntN(len(options))]
			could, did := new(big.Int).Add(lead, oracle.Margin(at)), new(big.Int).Add(lead, oracle.Worth(option))
			if could.Sign() != did.Sign() {
				turning = append(turning, len(names))
			}
			names, want = append(names, option.Name), append(want, fmt.Sprint(option.Gain, could.Sub(could, did), oracle.Best(at)))
			at = option.Next
			lead.Neg(lead.Add(lead, option.Gain))
		}
		if lead.Add(lead, oracle.Margin(at)); len(names)%2 == 1 {
			lead.Neg(lead)
		}

		moves, _ := ParseMoves(strings.Join(names, ","))
		review, err := g.Review(moves)
		same("error", err, nil)
		var got []string
		for _, move := range review.Moves {
			got = append(got, fmt.Sprint(move.Gain, move.Loss, move.Best))
		}
		same("gain, loss and best", got, want)
		same("turning points", review.TurningPoints, turning)
		same("final margin", review.Result.Margin, lead)
	})
}

func TestOpeningsAreWorthWhatMinimaxSays(t *testing.T) {
	eachRandomGame(t, func(g *Game, oracle *minimax.Game, _ *rand.Rand, same func(string, any, any)) {
		review, _ := g.ReviewOpenings()
		options := oracle.Options(oracle.Start())
		same("the number of openings", len(review.Openings), len(options))
		for i, opening := range review.Openings {
			same("final margin", opening.Result.Margin, oracle.Worth(options[i]))
			end, _ := opening.standing.Finish()
			same("final score", opening.Result, end.Score())
			replies := oracle.Best(options[i].Next)
			same("that the reply is best", opening.Reply != nil && slices.Contains(replies, opening.Reply.Move.String()), len(replies) > 0)
		}
	})
}

func TestEngineLevels(t *testing.T) {
	eachRandomGame(t, func(g *Game, oracle *minimax.Game, random *rand.Rand, same func(string, any, any)) {
		for s := g.Begin(); !s.Over(); s, _, _ = s.Play(s.Choose(Random, random)) {
			from, to := s.At.Span()
			at := minimax.Position{From: from, To: to, M: s.At.M()}
			richest := slices.MaxFunc(oracle.Options(at), func(a, b minimax.Option) int { return a.Gain.Cmp(b.Gain) })
			same("greedy", s.Choose(Greedy, nil), richest.Name)
			same("perfect", s.Choose(Perfect, nil), oracle.Best(at)[0])
		}
	})
}

func TestLossPastInt64(t *testing.T) {
	review, _ := mustGame(t, "left:1-2", 0, 5e18).Review([]coinline.Move{{Count: 1}})
	if got := review.Moves[0].Loss.String(); got != "10000000000000000000" {
		t.Errorf("loss %s", got)
	}
}

func TestReviewRefusesVastListsOfBestMoves(t *testing.T) {
	game := mustGame(t, "left:1-5000", make([]int64, 5000)...)
	if _, err := game.ReviewGreedy(); !words.IsRefusal(err) {
		t.Errorf("greedy: error %v", err)
	}
	if _, err := game.ReviewOpenings(); !words.IsRefusal(err) {
		t.Errorf("openings: error %v", err)
	}
}

func FuzzParseMoves(f *testing.F) {
	for _, text := range []string{"L1,R1", "2 2，l", "L0", "L99999999999", `["L2"]`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := ParseMoves(text)
		if err == nil {
			if again, _ := ParseMoves(FormatMoves(moves)); !slices.Equal(again, moves) {
				t.Fatalf("%v reads back as %v", moves, again)
			}
			_, err = mustGame(t, "runs", 3, -1, 4, 1, -5).Review(moves)
		}
		if err != nil && !words.IsRefusal(err) {
			t.Fatal(err)
		}
	})
}
