package adapter

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

var cpp = Language{
	ID: "cpp", Name: "C++", RowTime: 2 * time.Second,
	tags:    []string{"cpp", "c++", "cc", "cxx", "c", "h", "hpp"},
	looks:   `#\s*include\b|\bvector\s*<|\bstd::|\bpublic\s*:|\bbool\s+\w+\s*\(|\bint\s+main\s*\(`,
	opaque:  slashComments + `|#if 0\b(?s:.*?)#(?:else|endif)|\d(?:'\d+)+|` + quoted,
	trace:   `ERROR: AddressSanitizer: [^A]|Assertion .* failed|^terminate called|^  what\(\)`,
	noise:   `^(SUMMARY|0x).*|^==\d+==(ERROR: )?| #\d+ 0x[0-9a-f]+| (on address|on unknown address|at pc) 0x.*|^/\S+:\d+: .*(?:\]|\)|const): |, std::allocator<[\w ]+> ?`,
	prepare: toCpp20,
	outline: outlineCpp,
	build:   buildCpp,
}

// Only a bad access is a fault: a judge minds neither leaks nor mismatched frees.
const sanitizerOptions = "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:" +
	"quarantine_size_mb=8:malloc_context_size=0:max_malloc_fill_size=0:detect_stack_use_after_return=0"

const cppDirective = `(?m)^[ \t]*#(?:.*\\\n)*.*`

// toCpp20 rewrites a void main, and C++23's way for a lambda to call itself.
func toCpp20(text string) string {
	text = re(`\bvoid(\s+main\s*\()`).ReplaceAllString(text, "int $1")
	const recursive = `\bauto (\w+) *= *\[&\] *\( *this auto *&* *(\w+), *(.*?)\) *-> *(.+?) *\{`
	return re(recursive).ReplaceAllString(text, "std::function<$4($3)> $1 = [&, &$2 = $1]($3) -> $4 {")
}

func outlineCpp(c code) []*declaration {
	c = c.clone()
	c.cut(cppDirective)
	all := outlineBraces(c, declareLikeC)
	// A method defined below its class belongs with it, when two classes share a name.
	for i := 1; i < len(all); i++ {
		for _, earlier := range slices.Backward(all[:i]) {
			if d := all[i]; earlier.kind == class && earlier.name == d.owner {
				d.parent, d.owner, earlier.end = earlier, "", d.end
			}
		}
	}
	return all
}

// A cppAttempt is one guess at what a source lacks.
type cppAttempt struct {
	headers string // a macro of harness.hpp
	inClass bool   // bare methods may call those below them, as in a class
}

func buildCpp(b *builder) (*Program, error) {
	tool, err := b.tool("g++", "clang++", "c++")
	if err != nil {
		return nil, err
	}
	if b.code.has(`#\s*include\s*(\n|<(gtest|catch|boost|doctest))`) {
		eraseUnused(b.code, b.outline, b.entry)
	}
	b.eraseRepeatedGlobals()

	// The fewer headers, the sooner it compiles and the fewer names can clash.
	attempts := []cppAttempt{{headers: "COMMON"}, {headers: "ALL"}}
	isFree := !b.isWhole() && b.entry.path() == nil && slices.Contains(b.outline, b.entry)
	switch {
	case b.code.has(`#\s*include\s*<`):
		attempts[0].headers = "OWN"
	case isFree && !b.code.has(`\busing\s+namespace\b`):
		attempts = slices.Insert(attempts, 0, cppAttempt{"COMMON", true})
	}
	standard, checks := "-std=gnu++2a", []string{"-g1", "-fsanitize=address,bounds,return", "-fno-sanitize-recover"}
	compile := func() error { return b.compileCpp(tool, "checked", append(checks, standard, "-O1")...) }
	for _, attempt := range attempts {
		if err = b.writeCpp(attempt); err == nil {
			err = compile()
		}
		if complains(err, `'(size|data|byte|empty|gcd|lcm|sample|reduce|visit|any|apply|span)' is ambiguous`) { // std took these names later
			standard = "-std=gnu++14"
			err = compile()
		}
		if complains(err, `(lib|-l)(a|ub)san\b|sanitize|libclang_rt`) {
			checks = []string{"-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error"}
			err = compile()
		}
		if !complains(err, `declar|name|member|incomplete|template|ambiguous`) && (err == nil || !attempt.inClass) {
			break
		}
	}

	program := b.program(b.path("checked.exe"))
	program.Env, program.NoTraces = append(program.Env, sanitizerOptions), []string{sanitizerOptions + ":symbolize=0"}
	program.Overhead = 64 << 20
	plain := sync.OnceValue(func() error { return b.compileCpp(tool, "plain", standard, "-O2", "-DCOINLINE_UNCHECKED") })
	program.WithoutAids = func() (*Program, error) { return b.program(b.path("plain.exe")), plain() }
	return program, err
}

// eraseRepeatedGlobals keeps the first of equal lines that two solutions both declare.
func (b *builder) eraseRepeatedGlobals() {
	seen := map[string]bool{}
	for _, span := range re(`(?m)^\w[^{}()\n]*;`).FindAllIndex(b.code.bare, -1) {
		line := string(b.code.text[span[0]:span[1]])
		if !slices.ContainsFunc(b.outline, func(d *declaration) bool { return d.holds(span[0]) }) {
			if seen[line] {
				b.code.erase(span[0], span[1])
			}
			seen[line] = true
		}
	}
}

// writeCpp writes main.cpp, which holds the harness, the source and a main.
func (b *builder) writeCpp(attempt cppAttempt) error {
	var unit strings.Builder
	fmt.Fprintf(&unit, "#define COINLINE_%s_HEADERS\n", attempt.headers)
	if !b.isWhole() {
		unit.WriteString("#define COINLINE_FUNCTION\n")
	}
	unit.WriteString("#include \"harness.hpp\"\n")
	path := b.entry.path()
	if attempt.inClass {
		unit.WriteString("struct BareMethods {\n")
		path = []string{"BareMethods"}
	}

	unit.WriteString("#line 1 \"solution.cpp\"\n")
	for i, line := range strings.Split(string(b.code.text), "\n") {
		if m := re(`^\s*#\s*include\s*(<.*?>|".*?")`).FindStringSubmatch(line); m != nil {
			line = fmt.Sprintf("#if __has_include(%s)\n#line %d\n%s\n#endif\n#line %d", m[1], i+1, line, i+2)
		}
		unit.WriteString(line + "\n")
	}
	if attempt.inClass {
		unit.WriteString("}")
	}
	unit.WriteString(";\n")

	if !b.isWhole() {
		callee := strings.Join(append(path, b.entry.name), "::")
		if attempt.inClass || b.entry.owner != "" || b.entry.parent != nil && b.entry.parent.kind == class {
			callee = fmt.Sprintf("coinline::fresh<%s>()->%s", strings.Join(path, "::"), b.entry.name)
		}
		params := strings.Join(b.entry.params, ", ")
		if !slices.Contains(b.outline, b.entry) || re(`\btemplate\b`).MatchString(b.entry.head) || strings.Contains(params, "auto") {
			params = "std::vector<int>"
		}
		fmt.Fprintf(&unit, "#line 1 \"call of %s\"\nCOINLINE_MAIN(%s, %s)\n", b.entry.name, callee, params)
	}
	if err := b.writeFile("main.cpp", unit.String()); err != nil {
		return err
	}
	return b.write(string(b.code.text), "harness.hpp")
}

func (b *builder) compileCpp(tool, output string, flags ...string) error {
	args := []string{tool, "-w", "-fwrapv", "-fno-access-control", "-DONLINE_JUDGE", "-iquote", b.home, "-o", output + ".exe", "main.cpp"}
	if b.code.has(`\b[cm]alloc\b|\breturn\s*;`) { // C needs no cast of what they return, nor a void main a value
		args = append(args, "-fpermissive")
	}
	args = append(args, map[string][]string{
		"linux":   {"-no-pie"}, // older sanitizers crash at random where a kernel scatters addresses widely
		"windows": {"-Wl,--stack,268435456"},
	}[runtime.GOOS]...)
	return b.compile([]string{"LC_ALL=C"}, append(args, flags...)...)
}
