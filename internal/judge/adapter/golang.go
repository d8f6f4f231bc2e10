package adapter

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

var golang = Language{
	ID: "go", Name: "Go", RowTime: 2 * time.Second,
	tags:    []string{"go", "golang"},
	looks:   `(?m)^\s*func\b\s*[\w(]`,
	opaque:  slashComments + `|` + quoted + `|` + backquoted,
	trace:   `^(panic|fatal error):`,
	noise:   ` \+0x.*|\[\S*solution\.go:\S*\]|^# command-line-arguments$`,
	outline: func(c code) []*declaration { return outlineBraces(c, declareGo) },
	build:   buildGo,
}

// The packages that a solution may use without importing them.
const goImplicit = "bufio bytes cmp container/heap container/list errors fmt io maps math math/big math/bits math/rand os slices sort strconv strings"

func declareGo(header string) *declaration {
	if m := re(`\btype\s+(\w+)\s+struct\s*$`).FindStringSubmatch(header); m != nil {
		return &declaration{kind: class, name: m[1], start: len(header) - len(m[0])}
	}
	m := re(`\bfunc\s*(?:\([^)]*?(\w+)\s*\)\s*)?(\w+)\s*(?:\[[^\]]*\])?\(([^)]*)\).*$`).FindStringSubmatch(header)
	if m == nil {
		return nil
	}
	d := &declaration{name: m[2], owner: m[1], start: len(header) - len(m[0])}
	for _, param := range required(m[3]) {
		d.params = append(d.params, param[strings.IndexByte(param, ' ')+1:]+" _") // the type first, as elsewhere
	}
	return d
}

func buildGo(b *builder) (*Program, error) {
	tool, err := b.tool("go")
	if err != nil {
		return nil, err
	}
	env := []string{"GOFLAGS=", "GOOS=", "GOARCH=", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "CGO_ENABLED=0"}
	if _, err := os.UserCacheDir(); err != nil && os.Getenv("GOCACHE") == "" {
		env = append(env, "GOCACHE="+b.path("cache"))
	}
	args := []string{tool, "build", "-ldflags=-s -w", "-o", "solution.exe", "solution.go"}
	imports, main := b.goImports(), ""
	if !b.isWhole() {
		entry := b.entry.name
		if b.entry.owner != "" {
			entry = fmt.Sprintf("new(%s).%s", b.entry.owner, entry)
		}
		args, main = append(args, "harness.go"), fmt.Sprintf("func main() { coinlineServe(func() any { return %s }) }\n", entry)
	}

	// A name that looked like a package's may be a variable's, and then the compiler says so.
	for before := -1; before != len(imports); {
		before = len(imports)
		source := fmt.Sprintf("package main; import (%s)\n//line solution.go:1:1\n%s\n//line main.go:1\n%s", strings.Join(imports, "; "), b.code.text, main)
		if err = b.write(source, "harness.go"); err == nil {
			err = b.compile(env, args...)
		}
		imports = slices.DeleteFunc(imports, func(spec string) bool {
			return complains(err, regexp.QuoteMeta(spec[strings.IndexByte(spec, '"'):])+" imported")
		})
	}
	program := b.program(b.path("solution.exe"))
	program.Env = append(program.Env, fmt.Sprintf("GOMEMLIMIT=%dMiB", b.mebibytes*3/4))
	program.HasDefaultStack = false
	return program, err
}

// goImports erases the package and import clauses, and returns the imports to make.
func (b *builder) goImports() (specs []string) {
	c, byName := b.code, map[string]string{}
	for _, implicit := range strings.Fields(goImplicit) {
		byName[path.Base(implicit)] = fmt.Sprintf("%q", implicit)
	}
	c.cut(`(?m)^[ \t]*package\s+\S+`)
	for _, span := range re(`(?m)^//go:build.*`).FindAllIndex(c.text, -1) {
		c.erase(span[0], span[1])
	}
	for _, clause := range c.cut(`\bimport\b(\s*\([^)]*\)|[^;\n]*);?`) {
		for _, m := range re(`(?m)(?:^|import|[(;])\s*([\w.]*)\s*"(([^"/]*)[^"]*)"`).FindAllStringSubmatch(clause, -1) {
			name, pkg, root := m[1], m[2], m[3]
			switch {
			case strings.Contains(root, ".") || root == "testing":
				eraseUnused(c, b.outline, b.entry)
			case name == ".":
				byName[pkg+name] = fmt.Sprintf(". %q", pkg)
			case name != "" && name != "import":
				byName[name] = fmt.Sprintf("%s %q", name, pkg)
			default:
				byName[path.Base(strings.TrimSuffix(pkg, "/v2"))] = fmt.Sprintf("%q", pkg)
			}
		}
	}
	for name, spec := range byName {
		if spec[0] == '.' || c.has(word(name)+`\.[A-Z]`) && !c.has(`(?m)^(var|type|func)\s+`+word(name)) {
			specs = append(specs, spec)
		}
	}
	slices.Sort(specs)
	return specs
}
