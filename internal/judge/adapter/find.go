package adapter

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/coinline/coinline/internal/words"
)

// A Solution is one way into a file: a function, or a whole program.
type Solution struct {
	Language *Language
	File     string
	Line     int
	Name     string // as in Solution.firstWillWin; empty for a whole program
	Function string // the name that it was found by

	code    code
	outline []*declaration
	entry   *declaration
}

// Functions finds the solutions that define one of names, in any letter case and
// with or without underscores.
func (f File) Functions(names ...string) ([]Solution, error) {
	sources, err := f.sources()
	if err != nil {
		return nil, err
	}
	anonymous := func(s Solution, name string) []*declaration { // as in module.exports = function (values)
		if name != names[0] {
			return nil
		}
		return s.defined("exports")
	}
	for _, find := range []func(Solution, string) []*declaration{Solution.defined, Solution.unreadable, anonymous} {
		var found []Solution
		for _, source := range sources {
			for _, name := range names {
				for _, entry := range find(source, name) {
					found = append(found, source.through(entry, name))
				}
			}
		}
		if found != nil {
			slices.SortStableFunc(found, func(a, b Solution) int { return a.Line - b.Line })
			return found, nil
		}
	}

	var others []string
	for _, source := range sources {
		for _, d := range source.outline {
			if d.isCallable() && d.name != "main" && !slices.Contains(others, d.name) {
				others = append(others, d.name)
			}
		}
	}
	if others == nil {
		return nil, words.CheckNoFunctions.Refuse(words.Escape(f.Path), words.Or(names))
	}
	return nil, words.CheckNoSuchFunction.Refuse(words.Escape(f.Path), words.Or(names), words.And(others))
}

// Programs finds the whole programs.
func (f File) Programs() (found []Solution, err error) {
	sources, err := f.sources()
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		if program := source.Language.program; program != "" {
			if len(sources) == 1 || source.code.has(program) {
				found = append(found, source.through(source.whole(), ""))
			}
			continue
		}
		for _, d := range source.outline {
			if d.kind == function && d.name == "main" {
				found = append(found, source.through(d, ""))
			}
		}
	}
	if found == nil && sources[0].code.has(`\bmain\b`) { // let the compiler say what is wrong
		found = append(found, sources[0].through(sources[0].whole(), ""))
	}
	if found == nil {
		return nil, words.CheckNoProgram.Refuse(words.Escape(f.Path))
	}
	return found, nil
}

// sources returns a Solution without an entry for each snippet.
func (f File) sources() (sources []Solution, err error) {
	if strings.TrimSpace(f.Text) == "" {
		return nil, words.CheckEmptyFile.Refuse(words.Escape(f.Path))
	}
	for _, s := range f.snippets() {
		if s.language.prepare != nil {
			s.text = s.language.prepare(s.text)
		}
		c := s.language.read(s.text)
		sources = append(sources, Solution{Language: s.language, File: f.Path, code: c, outline: s.language.outline(c)})
	}
	if sources == nil {
		return nil, words.CheckUnknownLanguage.Refuse(words.Escape(f.Path), words.Or(LanguageIDs()))
	}
	return sources, nil
}

func (s Solution) whole() *declaration {
	return &declaration{start: len(re(`^\s*`).Find(s.code.text)), end: len(s.code.text)}
}

func (s Solution) through(entry *declaration, name string) Solution {
	s.entry, s.Function, s.Line, s.code = entry, name, s.code.line(entry.start), s.code.clone()
	if name != "" {
		s.Name = strings.Join(append(entry.path(), entry.name), ".")
	}
	eraseRivals(s.code, s.outline, entry)
	return s
}

// defined returns the functions with a name, and further versions such as name2.
func (s Solution) defined(name string) (entries []*declaration) {
	exact := `(?i)^` + regexp.QuoteMeta(strings.ReplaceAll(name, "_", ""))
	for _, pattern := range []string{exact + `$`, exact + `v?\d+$`} {
		for _, d := range s.outline {
			isHelper := func(entry *declaration) bool {
				return entry.name != d.name && re(word(d.name)).Match(s.code.bare[entry.start:entry.end])
			}
			if d.isCallable() && re(pattern).MatchString(strings.ReplaceAll(d.name, "_", "")) && !slices.ContainsFunc(entries, isHelper) {
				entries = append(entries, d)
			}
		}
	}
	// Of overloads, a judge calls the public one, and the one that takes the row.
	rank := func(d *declaration) (rank int) {
		if re(`\bprivate\b`).MatchString(d.head) {
			rank += 4
		}
		if s.takes(d) == Number {
			rank += 2
		}
		return rank + len(d.params)
	}
	return slices.DeleteFunc(slices.Clone(entries), func(d *declaration) bool {
		return slices.ContainsFunc(entries, func(other *declaration) bool {
			return other.name == d.name && other.parent == d.parent && other.types != d.types &&
				cmp.Or(rank(other)-rank(d), other.start-d.start) < 0
		})
	})
}

// unreadable finds a name that the outline lacks. It is bound to an expression,
// or there is a syntax error near it, which the compiler will name.
func (s Solution) unreadable(name string) []*declaration {
	spelling := strings.Join(strings.Split(regexp.QuoteMeta(name), ""), "_?")
	if !re(`^\w+$`).MatchString(name) {
		return nil
	}
	m := re(`(?m)(?:^|\{)[ \t]*(?:[\w<>\[\]]+[ \t]+)*(?:([\w.]+?)(?:\.prototype)?\.)?((?i:` + spelling + `))\s*[(=:][\s(]*(?:lambda\s+)?(\w*).*`).FindSubmatchIndex(s.code.bare)
	if m == nil {
		return nil
	}
	group := func(i int) string { return string(s.code.bare[max(0, m[2*i]):max(0, m[2*i+1])]) }
	d := &declaration{owner: group(1), name: group(2), params: []string{group(3)}, start: m[4], end: m[1]}
	if s.Language.program == "" { // a typed language, in which that word is not the whole parameter
		d.params = []string{""}
	}
	for _, scope := range s.outline {
		if scope.kind != function && scope.holds(d.start) {
			d.parent = scope
		}
	}
	if slices.ContainsFunc(s.outline, func(other *declaration) bool { return other.name == d.name && other.end < len(s.code.bare) }) {
		return nil // it was read, but takes other parameters
	}
	return []*declaration{d}
}
