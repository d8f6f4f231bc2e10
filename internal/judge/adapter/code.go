package adapter

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// Pieces of Language.opaque.
const (
	slashComments = `//.*|/\*(?s:.*?)\*/`
	quoted        = `"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'`
	tripleQuoted  = `"""(?s:\\.|.)*?"""`
	backquoted    = "`[^`]*`"
)

// code is a source, and a twin of it in which comments and literals are spaces.
// An offset means the same in both.
type code struct{ text, bare []byte }

func (l *Language) read(text string) code {
	c := code{[]byte(text), []byte(text)}
	for _, span := range re(l.opaque).FindAllIndex(c.text, -1) {
		blank(c.bare[span[0]:span[1]])
	}
	return c
}

func (c code) clone() code { return code{slices.Clone(c.text), slices.Clone(c.bare)} }

func (c code) has(pattern string) bool { return re(pattern).Match(c.bare) }

func (c code) line(offset int) int { return 1 + bytes.Count(c.text[:offset], []byte("\n")) }

func (c code) erase(start, end int) {
	blank(c.text[start:end])
	blank(c.bare[start:end])
}

// cut erases each match of a pattern, and returns the text that stood there.
func (c code) cut(pattern string) (texts []string) {
	for _, span := range re(pattern).FindAllIndex(c.bare, -1) {
		texts = append(texts, string(c.text[span[0]:span[1]]))
		c.erase(span[0], span[1])
	}
	return texts
}

func blank(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

// closer returns the offset just past the bracket that closes the one at open.
func (c code) closer(open int) int {
	opening := c.bare[open]
	closing, depth := ")]}"[strings.IndexByte("([{", opening)], 0
	for i := open; i < len(c.bare); i++ {
		switch c.bare[i] {
		case opening:
			depth++
		case closing:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(c.bare)
}

// word returns a pattern for a name that is not part of a longer one.
func word(name string) string { return `\b` + regexp.QuoteMeta(name) + `\b` }
