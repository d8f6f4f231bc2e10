package gamefile

import (
	"errors"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/words"
)

// A session is one solve of a file. To the library, a state is its number in states.
type session struct {
	*file
	thread  *starlark.Thread
	stopped atomic.Pointer[error]
	found   atomic.Int64 // states, for whoever watches

	began      time.Time
	workBefore time.Duration

	args    [2]starlark.Value // a state, and the coins
	states  stateSet
	options []coinline.Option[int32]
	shown   int32 // the state last viewed
}

func (f *file) newSession() *session {
	s := &session{file: f, began: time.Now(), workBefore: workClock()}
	s.thread = &starlark.Thread{
		OnMaxSteps: s.poll,
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, words.LoadsNothing.Refuse()
		},
		Print: func(_ *starlark.Thread, text string) {
			if f.Print != nil && s.stopped.Load() == nil {
				f.Print(text)
			}
		},
	}
	s.thread.SetMaxExecutionSteps(uint64(min(pollSteps, f.MaxSteps)))
	return s
}

func (s *session) define(coins []int64) (game coinline.Definition[int32], err error) {
	if err := s.ctx.Err(); err != nil {
		return game, err
	}
	tuple := make(starlark.Tuple, len(coins))
	for i, coin := range coins {
		tuple[i] = starlark.MakeInt64(coin)
	}
	s.states, s.args[1] = newStateSet(tuple), tuple
	var start starlark.Value = tuple
	if s.start != nil {
		if start, err = starlark.Call(s.thread, s.start, s.args[1:], nil); err != nil {
			return game, s.explain(err)
		}
		if start == starlark.None {
			return game, s.at(s.start.Position().Line, words.StartReturnsNone)
		}
	}
	if game.Start, err = s.states.add(start); err != nil {
		return game, s.at(s.start.Position().Line, err) // the coins alone are hashable
	}
	game.Moves, game.End, game.View, game.MaxStates = s.optionsAt, s.endAt, s.view, s.MaxStates
	return game, nil
}

// call passes a state to a function, and the coins too if it takes them.
func (s *session) call(function *starlark.Function, state int32) (starlark.Value, error) {
	s.args[0] = s.states.values[state]
	result, err := starlark.Call(s.thread, function, s.args[:min(function.NumParams(), 2)], nil)
	return result, s.explain(err)
}

// movesAt returns what the file's moves does. Each item is a *move.
func (s *session) movesAt(state int32) (starlark.Indexable, error) {
	result, err := s.call(s.moves, state)
	if err != nil {
		return nil, err
	}
	switch result.(type) {
	case *starlark.List, starlark.Tuple:
	case starlark.NoneType:
		return nil, s.at(s.moves.Position().Line, words.MovesReturnsNone)
	default:
		return nil, s.at(s.moves.Position().Line, words.MovesReturns.With(describe(result)))
	}
	list := result.(starlark.Indexable)
	for i := range list.Len() {
		if _, isMove := list.Index(i).(*move); !isMove {
			return nil, s.at(s.moves.Position().Line, words.ListHoldsNoMove.With(describe(list.Index(i))))
		}
	}
	return list, nil
}

func (s *session) optionsAt(state int32) ([]coinline.Option[int32], error) {
	list, err := s.movesAt(state)
	if err != nil {
		return nil, err
	}
	s.options = s.options[:0]
	for i := range list.Len() {
		m := list.Index(i).(*move)
		to, err := s.states.add(m.to)
		if err != nil {
			return nil, s.at(m.line, err)
		}
		s.options = append(s.options, coinline.Option[int32]{Name: m.name, To: to, Gain: m.gain, Again: m.again})
	}
	s.found.Store(int64(len(s.states.values)))
	return s.options, nil
}

func (s *session) endAt(state int32) (int64, error) {
	if s.end == nil {
		return 0, nil
	}
	result, err := s.call(s.end, state)
	if err != nil {
		return 0, err
	}
	score, err := whole(words.EndsResult, result)
	if err != nil {
		return 0, s.at(s.end.Position().Line, err)
	}
	return score, nil
}

// view draws a tuple of whole numbers as coins, and any other state as it is written.
func (s *session) view(state int32) coinline.View {
	s.shown = state
	value := s.states.values[state]
	tuple, isTuple := value.(starlark.Tuple)
	coins := make([]coinline.Coin, 0, len(tuple))
	for i, item := range tuple {
		if coin, fits := asInt64(item); fits {
			coins = append(coins, coinline.Coin{Index: i, Value: coin})
		}
	}
	if !isTuple || len(coins) < len(tuple) {
		return coinline.View{Text: words.Escape(value.String())}
	}
	return coinline.View{Form: coinline.LooseForm, Coins: coins}
}

// inFile names the file in a refusal that has no line.
func (s *session) inFile(err error) error {
	if refusal, ok := errors.AsType[*words.Error](err); ok {
		return words.InGameFile.Refuse(words.Escape(s.name), refusal)
	}
	return err
}
