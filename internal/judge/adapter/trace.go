package adapter

import (
	"path/filepath"
	"slices"
	"strings"
)

// Trace picks out of a crashed program's output what bears on the user's code.
// Failing that, it gives the output's end and how the program ended.
func (p *Program) Trace(output string, exit error) string {
	const most = 12
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if language := p.solution.Language; language != nil {
		worth := re(language.trace + `|` + word(language.sourceName()) + `:\d`)
		if kept := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !worth.MatchString(line) }); len(kept) > 0 {
			return p.solution.show(p.Dir, kept, most)
		}
	}
	ending := "exit status 0"
	if exit != nil {
		ending = exit.Error()
	}
	return p.solution.show(p.Dir, append(lines[max(0, len(lines)-most+1):], ending), most)
}

// show puts the user's file in place of ours, and drops repeats, addresses and
// all but the most lines.
func (s Solution) show(dir string, lines []string, most int) string {
	const widest = 300
	var shown []string
	for _, line := range lines {
		if line = strings.TrimRight(line, " \r"); s.Language != nil {
			line = re(s.Language.noise).ReplaceAllString(line, "")
			ours := `(?:(?:file://)?[^\s"(]*` + word(filepath.Base(dir)) + `[/\\]|\./)?` + word(s.Language.sourceName())
			line = re(ours).ReplaceAllLiteralString(line, s.File)
		}
		if runes := []rune(line); len(runes) > widest {
			line = string(runes[:widest]) + "…"
		}
		if line != "" && !slices.Contains(shown[max(0, len(shown)-2):], line) {
			shown = append(shown, line)
		}
	}
	if len(shown) > most {
		shown = append(shown[:most], "…")
	}
	return strings.Join(shown, "\n")
}
