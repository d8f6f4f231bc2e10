// Package adapter turns a pasted solution into a program that can be run on
// rows. Each language has one file here and one harness in harness/.
//
// A source is only ever blanked or added to within its lines, so compilers and
// stack traces report the user's own line numbers.
package adapter

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

// A Language is one that solutions may be written in.
type Language struct {
	ID      string
	Name    string
	RowTime time.Duration // what a row is allowed by default

	tags    []string // file extensions and Markdown tags; the first is for scratch files
	looks   string   // matches a source that has no tag
	program string   // matches a whole program, in a language without a main function
	opaque  string   // matches a comment or a literal
	trace   string   // matches the lines of a crash that are worth showing
	noise   string   // matches what to leave out of them, such as addresses

	prepare func(text string) string // optional, and before all else
	outline func(code) []*declaration
	build   func(*builder) (*Program, error)
}

// In the order in which an untagged source is tried.
func languages() []*Language { return []*Language{&golang, &cpp, &python, &java, &javascript} }

// LanguageIDs lists the values of File.Language.
func LanguageIDs() (ids []string) {
	for _, language := range languages() {
		ids = append(ids, language.ID)
	}
	slices.Sort(ids)
	return ids
}

// RowTime returns what a row is allowed by default under a command.
func RowTime(command string) time.Duration {
	if re(`^(python|pypy)`).MatchString(filepath.Base(command)) {
		return python.RowTime
	}
	return cpp.RowTime
}

func languageTagged(tag string) *Language {
	for _, language := range languages() {
		if strings.EqualFold(language.ID, tag) || slices.Contains(language.tags, strings.ToLower(tag)) {
			return language
		}
	}
	return nil
}

// isOtherLanguage knows the tags of languages that could be mistaken for ours.
func isOtherLanguage(tag string) bool {
	return re(`(?i)^(c#|cs|csharp|dart|kt|kotlin|php|rb|ruby|rs|rust|scala|swift|ts|typescript)$`).MatchString(tag)
}

func languageOf(text string) *Language {
	for _, language := range languages() {
		if re(language.looks).Match(language.read(text).bare) {
			return language
		}
	}
	return nil
}

// sourceName is what the solution is called in the scratch folder.
func (l *Language) sourceName() string { return "solution." + l.tags[0] }

var patterns sync.Map

// re compiles a pattern at its first use, so that other commands start no slower.
func re(pattern string) *regexp.Regexp {
	compiled, found := patterns.Load(pattern)
	if !found {
		compiled = regexp.MustCompile(pattern)
		patterns.Store(pattern, compiled)
	}
	return compiled.(*regexp.Regexp)
}
