package words

import (
	"slices"
	"testing"
)

func TestSettingsAreFoundAndReworded(t *testing.T) {
	layout := Setting{"layout", "row"}
	m := AtPlace.With(1, 2, Text{"use {0}{1}", "请用 {0}{1}"}.With(layout, CommandOnly{Text{", or -f", "或 -f"}}))
	if got := m.In(English); got != "line 1, column 2: use --layout row, or -f" {
		t.Errorf("for the command: %s", got)
	}
	if got := m.Settings(); !slices.Equal(got, []Setting{layout}) {
		t.Errorf("settings: %v", got)
	}
	control := func(s Setting) Phrase { return Text{"the {0} box", "{0} 框"}.With(s.Name) }
	if got := m.WithControls(control).In(English); got != "line 1, column 2: use the layout box" {
		t.Errorf("with controls: %s", got)
	}
}
