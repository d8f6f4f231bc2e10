package words

import (
	"slices"
	"strings"
)

// A Setting is an option that would settle a note or a refusal, with the value
// that it needs, if there is just one. As a message's argument it reads as the
// command's flag.
type Setting struct{ Name, Value string }

// In returns the flag, which is the same in every language.
func (s Setting) In(Lang) string { return strings.TrimSpace("--" + s.Name + " " + s.Value) }

// CommandOnly marks an argument that makes sense on the command line alone.
type CommandOnly struct{ Phrase }

// Settings lists those that the message names, in order.
func (m Message) Settings() (settings []Setting) {
	m.WithControls(func(s Setting) Phrase {
		settings = append(settings, s)
		return s
	})
	return settings
}

// WithControls returns the message for a reader who has no command line: each
// Setting is worded by control, and what is CommandOnly is left out.
func (m Message) WithControls(control func(Setting) Phrase) Message {
	args := slices.Clone(m.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Setting:
			args[i] = control(arg)
		case CommandOnly:
			args[i] = ""
		case Message:
			args[i] = arg.WithControls(control)
		case *Error:
			args[i] = arg.WithControls(control)
		}
	}
	return Message{m.text, args}
}
