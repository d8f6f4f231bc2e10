package page

import (
	"fmt"
	"slices"
	"sync"

	"github.com/coinline/coinline/internal/catalogue"
	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/rules"
	"github.com/coinline/coinline/internal/state"
)

// An Engine answers the page's requests. It is safe for concurrent use.
type Engine struct {
	catalogue catalogue.Catalogue
	hasPython bool
	checks    sessions

	mutex  sync.Mutex
	solved []solved // the latest last
}

// NewEngine returns an engine that offers some game files beside the built-in
// rules. A request can name one of these, and never brings its own.
func NewEngine(games []rules.Rule, hasPython bool) *Engine {
	return &Engine{catalogue: catalogue.New(games...), hasPython: hasPython, checks: sessions{byID: map[string]*session{}}}
}

// A solved game is kept for a while if it has no fast solver, since each click
// on the page asks for it again.
type solved struct {
	key  string
	game func() (*state.Game, error)
}

func (e *Engine) newGame(rule rules.Rule, r row.Row) (*state.Game, error) {
	const kept = 4
	if rule.BuiltIn() {
		return state.NewGame(rule, r)
	}
	entry := solved{fmt.Sprint(rule, r), sync.OnceValues(func() (*state.Game, error) { return state.NewGame(rule, r) })}
	e.mutex.Lock()
	if i := slices.IndexFunc(e.solved, func(s solved) bool { return s.key == entry.key }); i >= 0 {
		entry, e.solved = e.solved[i], slices.Delete(e.solved, i, i+1)
	}
	e.solved = append(e.solved[max(0, len(e.solved)+1-kept):], entry)
	e.mutex.Unlock()

	game, err := entry.game()
	if err != nil {
		return nil, err
	}
	return new(*game), nil // a copy, which gets its own judge
}
