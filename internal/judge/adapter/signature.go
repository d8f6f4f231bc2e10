package adapter

import "strings"

// SameName reports whether two names differ only in letter case and underscores.
func SameName(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "_", ""), strings.ReplaceAll(b, "_", ""))
}

// isCallable reports whether d takes one argument, or a pointer and a length.
func (d *declaration) isCallable() bool {
	return d.kind == function && (len(d.params) == 1 || len(d.params) == 2 &&
		re(`\*|\w ?\[\]$`).MatchString(d.params[0]) && re(`(?i)\b(n|\w*len|\w*length|\w*size|count)$`).MatchString(d.params[1]))
}

// An Argument is what a function takes.
type Argument uint8

// The arguments.
const (
	Unknown Argument = iota
	Number
	Row
)

// Takes tells what a function takes, from its parameter's type or else its use.
func (s Solution) Takes() Argument { return s.takes(s.entry) }

func (s Solution) takes(d *declaration) Argument {
	if len(d.params) == 0 || d.name == "main" {
		return Unknown
	}
	param, body := d.params[0], code{bare: s.code.bare[d.start:d.end]}
	switch {
	case strings.ContainsAny(param, "[<*.") || re(`: ?[Ll]ist$`).MatchString(param):
		return Row
	case re(`(?i)\b(u?int(eger|\d+|\d+_t)?|long|ll|unsigned|size_t)\b`).MatchString(param):
		return Number
	case !re(`^\w+$`).MatchString(param):
		return Unknown
	case body.has(word(param) + `\s*(\[|\.length)|(\b(len|sum|list|tuple|reversed|enumerate)\(|\b(in|of)\s|\.\.\.)\s*` + word(param)):
		return Row
	case strings.EqualFold(param, "n") || body.has(word(param)+`\s*[-%<>]`):
		return Number
	}
	return Unknown
}
