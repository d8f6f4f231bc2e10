package adapter

import (
	"fmt"
	"os"
	"strings"
	"time"
)

var python = Language{
	ID: "python", Name: "Python", RowTime: 10 * time.Second,
	tags:    []string{"py", "py2", "py3", "python2", "python3"},
	looks:   `(?m)^\s*def \w+\s*\([^)]*\).*:|^\s*from [\w.]+ import |^(import|for|while|if) [^;{\n]*[\w:] *$|\b(raw_)?input\(\)`,
	program: `\b(raw_)?input\b|\bstdin\b|\bopen\(`,
	opaque:  `#.*|` + tripleQuoted + `|'''(?s:\\.|.)*?'''|` + quoted,
	trace:   `^  File "solution\.py"|^[\w.]*(Error|Exception|Exit|Iteration)\b`,
	outline: outlinePython,
	build:   buildPython,
}

// outlinePython reads scopes from indentation.
func outlinePython(c code) (all []*declaration) {
	type block struct {
		*declaration
		indent int
	}
	var open []block
	decorated := -1 // where the decorators above this line begin
	for start, end := 0, 0; start < len(c.bare); start = end {
		for end = start; end < len(c.bare) && c.bare[end] != '\n'; end++ {
			if strings.IndexByte("([{", c.bare[end]) >= 0 {
				end = c.closer(end) - 1
			}
		}
		end = min(end+1, len(c.bare))
		line := strings.ReplaceAll(string(c.bare[start:end]), "\t", "    ")
		statement := strings.TrimLeft(line, " \n")
		if statement == "" {
			continue
		}
		indent := len(line) - len(statement)
		for ; len(open) > 0 && open[len(open)-1].indent >= indent; open = open[:len(open)-1] {
			open[len(open)-1].end = start
		}
		if decorated < 0 {
			decorated = start
		}
		if d := declarePython(statement); d != nil && (len(open) == 0 || open[len(open)-1].kind == class) {
			d.start, d.end = decorated, len(c.bare)
			if len(open) > 0 {
				d.parent = open[len(open)-1].declaration
			}
			all, open = append(all, d), append(open, block{d, indent})
		}
		if statement[0] != '@' {
			decorated = -1
		}
	}
	return all
}

func declarePython(statement string) *declaration {
	if m := re(`^class\s+(\w+)`).FindStringSubmatch(statement); m != nil {
		return &declaration{kind: class, name: m[1]}
	}
	m := re(`^def\s+(\w+)\s*\((?:\s*(?:self|cls)\b[^,)]*,?)?([^)]*)`).FindStringSubmatch(statement)
	if m == nil {
		return nil
	}
	return &declaration{name: m[1], params: required(re(`\*\w*|/`).ReplaceAllString(m[2], ""))}
}

func buildPython(b *builder) (*Program, error) {
	tool, err := b.tool("python3", "python", "py")
	if err != nil {
		return nil, err
	}
	if err := b.write(string(b.code.text), "harness.py"); err != nil {
		return nil, err
	}
	program := b.program(tool, "-B", "-Xutf8", "-Wignore", "harness.py")
	program.Env = append(program.Env, "COINLINE_ENTRY="+b.Name, "COINLINE_HOME="+b.home, "PYTHONHASHSEED=0")
	program.CanReload = true
	program.StackFlag = func(bytes int64) []string { return []string{fmt.Sprint("-Xcoinline_depth=", bytes/240)} }
	err = b.compile(nil, append(program.Args, "--compile")...)
	// What is on PATH may be a script, as pyenv's is, that takes longer than Python to start.
	if path, _ := os.ReadFile(b.path("interpreter")); len(path) > 0 {
		program.Args[0] = string(path)
	}
	return program, err
}
