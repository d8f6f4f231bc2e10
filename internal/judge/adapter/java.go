package adapter

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"
)

var java = Language{
	ID: "java", Name: "Java", RowTime: 2 * time.Second,
	tags:    []string{"java"},
	looks:   `\b(public|private)\s+\w|\bboolean\s|\bint\s*\[\]|\bimport\s+java`,
	opaque:  slashComments + `|` + tripleQuoted + `|` + quoted,
	trace:   `^(Exception in thread|Caused by|[\w.$]+(Exception|Error)\b)`,
	noise:   `import java\.util\.\*; .*? java\.io\.\*; ?`,
	outline: func(c code) []*declaration { return outlineBraces(c, declareLikeC) },
	build:   buildJava,
}

// What LeetCode gives a solution unasked.
const (
	javaImports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import java.io.*; "
	javaPair    = "class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> { Pair(K k, V v) { super(k, v); } }"
)

func buildJava(b *builder) (*Program, error) {
	javac, err := b.tool("javac")
	if err != nil {
		return nil, err
	}
	jvm, err := b.tool("java")
	if err != nil {
		return nil, err
	}
	source, class := b.javaSource()
	if err := b.write(source, "Harness.java"); err != nil {
		return nil, err
	}

	// UsePerfData would leave a file behind each process that is killed.
	program := b.program(jvm, "-XX:+UseSerialGC", "-XX:-UsePerfData", fmt.Sprintf("-Xmx%dm", b.mebibytes), "-cp", ".")
	program.Overhead, program.CanReload = 256<<20, true
	program.StackFlag = func(bytes int64) []string { return []string{fmt.Sprint("-Xss", bytes)} }
	compile := []string{javac, "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8",
		"-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", "-d", ".", "solution.java"}
	if b.isWhole() {
		program.Args = append(program.Args, class)
	} else {
		param := re(`\[\]|\.\.\.|\b(List|ArrayList|LinkedList|Vector)\b|$`).FindString(b.entry.params[0])
		program.Args = append(program.Args, "coinline.Harness", class, b.entry.name, strings.ReplaceAll(param, "...", "[]"))
		compile = append(compile, "Harness.java")
	}
	return program, b.compile(nil, compile...)
}

// javaSource returns the source and the binary name of the entry's class.
func (b *builder) javaSource() (source, className string) {
	c, imports, hasForeign := b.code, javaImports, false
	c.cut(`\bpackage\s+[^\s;]+\s*;`)
	for _, statement := range c.cut(`\bimport\s+(static\s+)?[^\s;]+\s*;`) {
		if re(`\sjava\.`).MatchString(statement) {
			imports += strings.Join(strings.Fields(statement), " ")
		} else {
			hasForeign = true
		}
	}
	if hasForeign {
		eraseUnused(c, b.outline, b.entry)
	}
	c.cut(`@[A-Z]\w*(\([^)]*\))?`) // none changes what a solution does

	for _, d := range b.outline {
		if open := bytes.IndexByte(c.bare[d.start:d.end], '{'); open > 0 && d.kind == class && d.parent == nil {
			head := code{c.text[d.start:][:open], c.bare[d.start:][:open]}
			head.cut(`\bpublic\b`) // or the file would have to bear its name
			if base := re(`\bextends\s+(\w+)\s*$`).FindSubmatch(head.bare); base != nil && !b.isWhole() && d.holds(b.entry.start) && !c.has(`\bclass\s+`+word(string(base[1]))) {
				head.cut(`\bextends\s+\w+`) // such as a base for tests, in another file
			}
		}
	}
	source, className = string(c.text), strings.Join(b.entry.path(), "$")
	if className == "" && (slices.Contains(b.outline, b.entry) || !c.has(`\bclass\b`)) {
		source, className = "class BareMethods { "+strings.TrimRight(source, "\n")+"\n}", "BareMethods"
	}
	if c.has(`\bPair\s*<`) && !c.has(`\b(class|record)\s+Pair\b`) {
		source += javaPair
	}
	return imports + source, className
}
