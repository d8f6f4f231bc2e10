package adapter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/coinline/coinline/internal/judge/process"
)

var javascript = Language{
	ID: "javascript", Name: "JavaScript", RowTime: 2 * time.Second,
	tags:    []string{"js", "mjs", "cjs", "node", "nodejs"},
	looks:   `\bfunction\b|=>|\b(const|let|var)\s+[\w$]+\s*=|\bclass\s+\w+\s*\{`,
	program: `\bstdin\b|\breadFileSync\b`,
	opaque:  slashComments + `|` + quoted + `|` + backquoted,
	trace:   `^\w*Error\b|^FATAL ERROR`,
	prepare: moduleToScript,
	outline: func(c code) []*declaration { return outlineBraces(c, declareJavaScript) },
	build:   buildJavaScript,
}

// moduleToScript rewrites imports and exports, each within its own lines.
func moduleToScript(text string) string {
	for _, rewrite := range []struct{ from, to string }{
		{`\A#!.*`, ``},
		{`(?m)^([ \t]*)export\s+default[ \t]+((?:async\s+)?function\s+\w|class\s+\w)`, `$1$2`},
		{`(?m)^([ \t]*)export[ \t]+default\b`, `${1}module.exports =`},
		{`(?m)^([ \t]*)export[ \t]*(\{[^}]*\})`, `$1/*$2*/`},
		{`(?m)^([ \t]*)export[ \t]+`, `$1`},
		{`(?m)^([ \t]*)import[ \t]*(['"].*['"])`, `${1}require($2)`},
	} {
		text = re(rewrite.from).ReplaceAllString(text, rewrite.to)
	}
	imports := re(`(?m)^[ \t]*import\b[ \t]*(?:\*\s*as\s+)?([\w\s,{}$]+?)[ \t]*from[ \t]*(['"][^'"]*['"])`)
	return imports.ReplaceAllStringFunc(text, func(statement string) string {
		m := imports.FindStringSubmatch(statement)
		from := " = require(" + m[2] + ")"
		names := re(`^(\w+)[ \t]*,`).ReplaceAllString(strings.ReplaceAll(m[1], " as ", ": "), "${1}"+strings.ReplaceAll(from, "$", "$$")+",")
		return "var " + names + from + ";"
	})
}

func declareJavaScript(header string) *declaration {
	const (
		target = `(?:(?:const|let|var|static)\s+)?(?P<target>[\w$.]+)\s*[=:]\s*`
		params = `\((?P<params>(?:[^()]|\([^()]*\))*)\)\s*`
	)
	for _, form := range []struct {
		kind    kind
		pattern string
	}{
		{class, `(?:` + target + `)?\bclass\b\s*(?P<name>[\w$]*)(?:\s+extends\s+[\w$.]+)?\s*$`},
		{function, `(?:` + target + `)?(?:async\s+)?\bfunction\b\s*(?P<name>[\w$]*)\s*` + params + `$`},
		{function, target + `(?:async\s+)?` + params + `=>\s*$`},
		{function, target + `(?P<params>[\w$]+)\s*=>\s*$`},
		{function, `(?:static\s+)?(?P<name>[\w$]+)\s*` + params + `$`},
		{class, target + `$`}, // an object
	} {
		pattern := re(form.pattern)
		m := pattern.FindStringSubmatch(header)
		if m == nil {
			continue
		}
		part := map[string]string{}
		for i, name := range pattern.SubexpNames() {
			part[name] = m[i]
		}
		path := strings.Split(strings.Replace(cmp.Or(part["target"], part["name"]), ".prototype.", ".", 1), ".")
		d := &declaration{kind: form.kind, name: path[len(path)-1], start: len(header) - len(m[0]), head: m[0], params: required(part["params"])}
		switch d.owner = strings.Join(path[:len(path)-1], "."); {
		case slices.Contains([]string{"if", "for", "while", "switch", "catch"}, d.name):
			return nil
		case form.kind == function && d.name == "exports" && part["name"] != "":
			d.name, d.owner = part["name"], "module.exports"
		}
		return d
	}
	return nil
}

func buildJavaScript(b *builder) (*Program, error) {
	tool, err := b.tool("node", "nodejs")
	if err != nil {
		return nil, err
	}
	source, path := string(b.code.text), b.entry.path()
	isBareMethod := path == nil && slices.Contains(b.outline, b.entry) && !re(`\bfunction\b|=>`).MatchString(b.entry.head)
	if isBareMethod {
		source, path = "class Solution { "+source+"}", []string{"Solution"}
	}
	if err := b.write(source, "harness.cjs"); err != nil {
		return nil, err
	}

	// An expression for the function's owner, or else for the function.
	entry := cmp.Or(strings.Join(path, "."), b.entry.name)
	program := b.program(tool, fmt.Sprint("--max-old-space-size=", b.mebibytes), "harness.cjs")
	program.Env = append(program.Env, "COINLINE_ENTRY="+entry, "COINLINE_METHOD="+b.entry.name, "COINLINE_HOME="+b.home)
	program.Overhead, program.CanReload = 64<<20, true
	if most := process.MostStack(); most > 0 {
		program.StackFlag = func(bytes int64) []string { return []string{fmt.Sprint("--stack-size=", min(bytes, most)>>10*7/8)} }
	}
	return program, b.compile(program.Env, append(program.Args, "--compile")...)
}
