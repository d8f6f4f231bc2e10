// Package page answers the page's one request: a link goes in, and all that the
// page shows for it comes out, already worded. The server and the WebAssembly
// build share it.
package page

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/coinline/coinline/internal/input/row"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/words"
)

// The limits of a request, which bound the work that it can ask for.
const (
	MaxCoins   = 2_000
	MaxText    = 250_000 // bytes of the row, or of the moves
	MaxRequest = 4 << 20 // bytes of JSON, where an escape makes six of one
	maxRule    = 200     // bytes
)

// The views.
const (
	boardView  = "board"
	lessonView = "lesson"
	quizView   = "quiz"
	playView   = "play"
)

// A Request holds the fields of a link, unread, and two that no link keeps.
// docs/page.md says what each means.
type Request struct {
	Row     string `json:"row"`
	Layout  string `json:"layout"`
	Column  string `json:"column"`
	Pick    string `json:"pick"`
	Rule    string `json:"rule"`
	Problem string `json:"problem"`
	Moves   string `json:"moves"`
	View    string `json:"view"`
	Step    string `json:"step"`
	Level   string `json:"level"`
	Side    string `json:"side"`
	Lang    string `json:"lang"`

	Guess  string `json:"guess"`  // at the quiz's cell
	Reveal bool   `json:"reveal"` // the quiz's cell, or the move values in a game
}

// Decode reads a request from JSON.
func Decode(data []byte) (Request, error) {
	var request Request
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return Request{}, words.PageBadRequest.Refuse(words.Quote(err.Error()))
	}
	if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		return Request{}, words.PageBadRequest.Refuse(words.Quote(string(rest)))
	}
	return request, nil
}

// settle checks the fields that take one of a few values, and fills in defaults.
// A wrong value gives way to the default, so that the page can still be drawn.
func (r *Request) settle() error {
	return cmp.Or(
		choose("view", &r.View, boardView, boardView, lessonView, quizView, playView),
		choose("level", &r.Level, report.Perfect, report.Levels()...),
		choose("side", &r.Side, "first", "first", "second"),
		choose("layout", &r.Layout, "", row.Layouts()...),
		count("step", &r.Step),
		count("pick", &r.Pick),
	)
}

func choose(name string, value *string, fallback string, choices ...string) (err error) {
	if slices.Contains(choices, *value) {
		return nil
	}
	if *value != "" {
		err = words.BadChoice.Refuse(name, words.Or(choices), words.Quote(*value))
	}
	*value = fallback
	return err
}

func count(name string, value *string) (err error) {
	if n, wrong := strconv.Atoi(*value); *value != "" && (wrong != nil || n < 0) {
		err, *value = words.BadFlagValue.Refuse(words.Quote(*value), name), ""
	}
	return err
}

// step is the request's step, at most last.
func (r Request) step(fallback, last int) int {
	if step, err := strconv.Atoi(r.Step); err == nil {
		return min(step, last)
	}
	return fallback
}
