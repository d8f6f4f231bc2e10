// Package match runs a game as a dialogue: typed lines in, boards and prompts out.
package match

import (
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/coinline/coinline"
	"github.com/coinline/coinline/internal/report"
	"github.com/coinline/coinline/internal/terminal"
	"github.com/coinline/coinline/internal/words"
)

// A Match is a game between two people, or a person and the engine.
type Match struct {
	Game   *report.Game
	Levels [2]string // each player's level, or "" for a person
	Random *rand.Rand
	Print  terminal.Printer
	// Ask shows a prompt and returns the line typed, or false if none will come.
	Ask func(prompt string) (line string, ok bool)

	now     report.Standing
	history []report.Standing // before each turn
	turns   []report.Turn
}

// Run plays to the end, or until a person quits, and returns the moves made.
func (m *Match) Run() []coinline.Move {
	m.now = m.Game.Begin()
	m.Print.Say(report.DescribeRule(m.Game.Rule))
	for player, level := range m.Levels {
		if level != "" {
			m.Print.Say(words.PlayAgainst.With(report.Player(1-player).InFull(), words.Level(level)))
		}
	}
	m.Print.Say(words.PlayCommands)

	ending := words.PlayOver
	for !m.now.Over() {
		if level := m.Levels[m.now.Mover()]; level != "" {
			m.play(m.now.Choose(level, m.Random))
		} else if m.draw(); !m.askPerson() {
			ending = words.PlayStopped
			break
		}
	}
	if m.now.Over() {
		m.draw()
	}
	m.Print.SayIn(terminal.Bold, "", ending)
	return report.MovesOf(m.turns)
}

// askPerson asks until the position changes, and returns false if they quit.
func (m *Match) askPerson() bool {
	legal := words.Or(m.now.Legal())
	for {
		line, ok := m.Ask(words.PlayPrompt.With(m.now.Moves+1, m.name(m.now.Mover()), legal).In(m.Print.Lang))
		line = strings.TrimSpace(width.Narrow.String(line))
		is := func(commands ...string) bool { return slices.Contains(commands, strings.ToLower(line)) }
		switch {
		case !ok || is("quit", "q", "exit", "退出"):
			return false
		case is("hint", "h", "?", "提示"):
			m.Print.Say(words.PlayHint.With(words.Or(m.Game.Best(m.now.At)), m.now.Outlook().Verdict()))
		case is("undo", "u", "悔棋"):
			if m.undo() {
				return true
			}
			m.Print.Say(words.PlayNoUndo)
		case is("", "help"):
			m.Print.Say(words.PlayCommands)
		default:
			if move, err := coinline.ParseMove(line); err == nil && m.play(move) {
				return true
			}
			m.Print.SayIn(terminal.Warning, "", words.PlayAgain.With(words.Quote(line), legal))
		}
	}
}

func (m *Match) play(move coinline.Move) (legal bool) {
	next, turn, err := m.now.Play(move)
	if err != nil {
		return false
	}
	m.now, m.history, m.turns = next, append(m.history, m.now), append(m.turns, turn)
	m.Print.Took(m.Game, turn, m.name(turn.Player))
	return true
}

// undo takes back a person's last move, and the engine's answer to it.
func (m *Match) undo() bool {
	for i, before := range slices.Backward(m.history) {
		if m.Levels[before.Mover()] == "" {
			m.now, m.history, m.turns = before, m.history[:i], m.turns[:i]
			return true
		}
	}
	return false
}

func (m *Match) draw() {
	m.Print.Board(m.Game, m.now, m.turns, [2]words.Phrase{m.name(0), m.name(1)})
}

func (m *Match) name(player report.Player) words.Phrase {
	switch {
	case m.Levels[player] != "":
		return words.PlayEngine
	case m.Levels[1-player] != "":
		return words.PlayYou
	}
	return player
}
